import { Text } from '@mantine/core'
import { t } from 'i18next'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { Lines } from '@/ui/Lines'

export const OmissionFields = graphql(`
  fragment OmissionFields on Omission {
    subject
    reason
  }
`)

export function Omissions({ omissions }: { omissions: ResultOf<typeof OmissionFields>[] }) {
  const lines = omissions.map(({ subject, reason }) => (
    <>
      <Text span inherit fw={500}>
        {subject}
      </Text>{' '}
      – {t(`hiring.omitted.${reason}`)}
    </>
  ))
  return <Lines lines={lines} />
}
