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
  return <Lines lines={omissions.map(({ subject, reason }) => `${subject}: ${t(`hiring.omitted.${reason}`)}`)} />
}
