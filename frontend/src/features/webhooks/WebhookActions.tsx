import { Button, Menu } from '@mantine/core'
import { IconKey, IconTrash } from '@tabler/icons-react'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { OnOffSwitch } from '@/features/routines/OnOffSwitch'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce, complain } from '@/lib/toast'
import { ActionMenu } from '@/ui/ActionMenu'
import { closeDialog, confirmDeletion, openDialog } from '@/ui/dialogs'
import { ReplaceSecretForm } from './ReplaceSecretForm'
import { SaveWebhook, type Webhook } from './webhookFields'
import { showSecret, WebhookForm } from './WebhookForm'

const TestWebhook = graphql(`
  mutation TestWebhook($id: ID!) {
    testWebhook(id: $id) {
      id
      state
      reason
    }
  }
`)
const RotateSecret = graphql(`
  mutation RotateWebhookSecret($id: ID!, $overlap: Boolean) {
    rotateWebhookSecret(id: $id, overlap: $overlap) {
      secret
    }
  }
`)
const RemoveWebhook = graphql(`
  mutation RemoveWebhook($id: ID!) {
    removeWebhook(id: $id)
  }
`)

export function WebhookActions({ webhook }: { webhook: Webhook }) {
  const { id, brandId, name, events, enabled } = webhook
  const navigate = useNavigate()
  const [save] = useAction(SaveWebhook)
  const [test, testing] = useAction(TestWebhook)
  const [rotate] = useAction(RotateSecret)
  const [remove] = useAction(RemoveWebhook)

  async function sendTest() {
    const sent = (await test({ id }))?.testWebhook
    if (sent?.state === 'DELIVERED') announce(t('webhooks.arrived'))
    else if (sent) complain(sent.reason ?? t(`webhooks.state.${sent.state}`))
  }

  const replaceSecret = () =>
    openDialog(
      t('webhooks.replaceSecret'),
      <ReplaceSecretForm
        onSubmit={async ({ overlap }, form) => {
          const secret = (await rotate({ id, overlap }, form))?.rotateWebhookSecret.secret
          if (!secret) return
          closeDialog()
          showSecret(name, secret)
        }}
      />,
    )
  const askToDelete = () =>
    confirmDeletion(
      name,
      t('webhooks.deleteHint'),
      async () => (await remove({ id })) && navigate({ to: '/settings/{-$section}', params: { section: 'webhooks' } }),
    )

  return (
    <>
      <OnOffSwitch on={enabled} onChange={(on) => save({ input: { id, brandId, name, events, enabled: on } })} />
      <Button variant="default" loading={testing} onClick={sendTest}>
        {t('webhooks.sendTest')}
      </Button>
      <Button
        variant="default"
        onClick={() => openDialog(t('common.editNamed', { name }), <WebhookForm webhook={webhook} />, 520)}
      >
        {t('common.edit')}
      </Button>
      <ActionMenu name={name}>
        <Menu.Item leftSection={<IconKey size={16} />} onClick={replaceSecret}>
          {t('webhooks.replaceSecret')}
        </Menu.Item>
        <Menu.Item c="red" leftSection={<IconTrash size={16} />} onClick={askToDelete}>
          {t('common.delete')}
        </Menu.Item>
      </ActionMenu>
    </>
  )
}
