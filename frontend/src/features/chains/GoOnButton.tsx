import { Button, type ButtonProps, Text } from '@mantine/core'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { AddComment } from '@/features/tasks/operations'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'

const BrakeRight = graphql(`
  query BrakeRight($taskId: ID!) {
    task(id: $taskId) {
      id
      canReleaseBrake
    }
  }
`)

/** A person's reply releases a chain's brake. This one says no more than that. */
export function GoOnButton({ taskId, onDone, ...look }: ButtonProps & { taskId: string; onDone?: () => void }) {
  const [reply, busy] = useAction(AddComment)
  const [{ data }] = useQuery({ query: BrakeRight, variables: { taskId }, requestPolicy: 'network-only' })
  if (data?.task?.canReleaseBrake === false) return <Text size="sm">{t('chains.notYours')}</Text>
  return (
    <Button
      loading={busy}
      onClick={async () => (await reply({ taskId, body: t('chains.goOnReply') })) && onDone?.()}
      {...look}
    >
      {t('chains.goOn')}
    </Button>
  )
}
