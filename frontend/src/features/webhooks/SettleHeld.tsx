import { Button, Group } from '@mantine/core'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'

const SettleHeldMessages = graphql(`
  mutation SettleHeldMessages($webhookId: ID!, $dispatchId: ID, $send: Boolean!) {
    settleHeldMessages(webhookId: $webhookId, dispatchId: $dispatchId, send: $send)
  }
`)

/** Sends or drops one message that a restore has held back, or all of a webhook's. */
export function SettleHeld({ webhookId, dispatchId }: { webhookId: string; dispatchId?: string }) {
  const [settle, busy] = useAction(SettleHeldMessages)
  const button = (send: boolean, label: string) => (
    <Button size="xs" variant="default" disabled={busy} onClick={() => settle({ webhookId, dispatchId, send })}>
      {label}
    </Button>
  )
  return (
    <Group gap="xs" wrap="nowrap">
      {button(true, t(dispatchId ? 'webhooks.send' : 'webhooks.sendAll'))}
      {button(false, t(dispatchId ? 'webhooks.drop' : 'webhooks.dropAll'))}
    </Group>
  )
}
