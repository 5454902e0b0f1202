import { Checkbox, Stack, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { routines } from '@/features/routines/texts'
import { useAction } from '@/lib/api/useAction'
import { keysOf } from '@/lib/i18n/texts'
import { useSession } from '@/lib/session'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { checkFilled, Form } from '@/ui/Form'
import { exactText } from '@/ui/inputs'
import { ShownOnce } from '@/ui/ShownOnce'
import { SaveWebhook, type Webhook } from './webhookFields'

export const showSecret = (name: string, secret: string) =>
  openDialog(name, <ShownOnce label={t('webhooks.secret')} secret={secret} hint={t('webhooks.secretHint')} />, 560)

export function WebhookForm({ webhook }: { webhook?: Webhook }) {
  const { brand, can } = useSession()
  const navigate = useNavigate()
  const [save] = useAction(SaveWebhook)
  const events: Webhook['events'] = webhook?.events ?? ['RESULT_REPORTED']
  const form = useForm({
    initialValues: { name: webhook?.name ?? '', url: '', events },
    validate: {
      name: checkFilled,
      url: (url) => (webhook ? null : checkFilled(url)),
      events: (chosen) => (chosen.length ? null : t('webhooks.chooseEvent')),
    },
  })
  const offered = keysOf(routines.event).filter(
    (kind) => !kind.startsWith('APPROVAL_') || can('APPROVALS_DECIDE') || events.includes(kind),
  )

  async function submit(values: typeof form.values) {
    const input = { ...values, url: values.url.trim() || null, id: webhook?.id, brandId: webhook?.brandId ?? brand.id }
    const saved = (await save({ input }, form))?.saveWebhook
    if (!saved) return
    closeDialog()
    if (!webhook) await navigate({ to: '/settings/webhooks/$webhookId', params: { webhookId: saved.webhook.id } })
    if (saved.secret) showSecret(values.name, saved.secret)
  }

  return (
    <Form form={form} onSubmit={submit} onCancel={closeDialog}>
      <TextInput
        label={t('common.name')}
        placeholder={t('webhooks.nameHint')}
        autoComplete="off"
        data-autofocus
        {...form.getInputProps('name')}
      />
      <TextInput
        type="url"
        label={t('routines.address')}
        placeholder="https://"
        description={webhook ? t('webhooks.keepUrl', { host: webhook.host }) : t('webhooks.urlHint')}
        {...exactText}
        {...form.getInputProps('url')}
      />
      <Checkbox.Group label={t('webhooks.field.events')} {...form.getInputProps('events')}>
        <Stack gap="xs" my={4}>
          {offered.map((kind) => (
            <Checkbox key={kind} value={kind} label={t(`routines.event.${kind}`)} />
          ))}
        </Stack>
      </Checkbox.Group>
    </Form>
  )
}
