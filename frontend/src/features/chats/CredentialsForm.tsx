import { TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { closeDialog } from '@/ui/dialogs'
import { checkFilled, Form } from '@/ui/Form'
import { exactText, SecretInput } from '@/ui/inputs'
import { Notice } from '@/ui/Notice'
import { SaveChatApp, type ChatApp } from './chatAppFields'

function fieldsOf({ provider, socketMode }: ChatApp) {
  if (provider === 'TEAMS') return ['appId', 'tenantId', 'clientSecret'] as const
  return ['botToken', socketMode ? 'appToken' : 'signingSecret'] as const
}

const beginnings: Record<string, string | undefined> = { botToken: 'xoxb-…', appToken: 'xapp-…' }

export function CredentialsForm({ app }: { app: ChatApp }) {
  const { brand } = useSession()
  const [save] = useAction(SaveChatApp)
  const fields = fieldsOf(app)
  const secrets = { botToken: '', appToken: '', signingSecret: '', clientSecret: '' }
  const form = useForm({
    initialValues: { ...secrets, appId: app.appId ?? '', tenantId: app.tenantId ?? '' },
    validate: (values) =>
      Object.fromEntries(app.isSetUp ? [] : fields.map((name) => [name, checkFilled(values[name])])),
  })

  async function submit(values: typeof form.values) {
    if (!(await save({ input: { ...values, brandId: brand.id, provider: app.provider } }, form))) return
    closeDialog()
    announce(t('common.saved'))
  }

  return (
    <Form
      form={form}
      onSubmit={submit}
      submitLabel={app.isSetUp ? undefined : t('chats.connect')}
      onCancel={app.isSetUp ? closeDialog : undefined}
    >
      {app.isSetUp && <Notice tone="gray">{t('chats.keepHint')}</Notice>}
      {fields.map((name) => {
        const Input = name.endsWith('Id') ? TextInput : SecretInput
        return (
          <Input
            key={name}
            label={t(`chats.field.${name}`)}
            placeholder={beginnings[name]}
            {...exactText}
            {...form.getInputProps(name)}
          />
        )
      })}
    </Form>
  )
}
