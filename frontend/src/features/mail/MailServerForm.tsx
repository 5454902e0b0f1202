import { Checkbox, Select, SimpleGrid, TextInput } from '@mantine/core'
import { useForm, type UseFormReturnType } from '@mantine/form'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { keysOf } from '@/lib/i18n/texts'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { closeDialog } from '@/ui/dialogs'
import { checkFilled, Form } from '@/ui/Form'
import { exactText, SecretInput } from '@/ui/inputs'
import { Notice } from '@/ui/Notice'
import { ConsentInputs } from './ConsentInputs'
import { ServerInputs } from './ServerInputs'
import type { MailServer } from './serverQuery'
import { inputOf, usualPorts, valuesFor, type ServerValues } from './serverValues'
import { mail } from './texts'

const SaveMailServer = graphql(`
  mutation SaveMailServer($input: MailServerInput!) {
    saveMailServer(input: $input) {
      id
    }
  }
`)

export function MailServerForm({ server }: { server?: MailServer }) {
  const brandId = useSession().brand.id
  const [save] = useAction(SaveMailServer)
  const form = useForm<ServerValues>({
    initialValues: { ...valuesFor(server?.signIn ?? 'PASSWORD', server), fromAddress: server?.fromAddress ?? '' },
    validate: { fromAddress: checkFilled, host: checkFilled },
  })
  const { signIn } = form.values
  const hasSecret = server?.signIn === signIn && server.login.kind !== 'NONE'

  async function submit(values: ServerValues) {
    if (!(await save({ input: { ...inputOf(values), brandId } }, form))) return
    closeDialog()
    announce(t('common.saved'))
  }

  return (
    <Form form={form} onSubmit={submit} onCancel={closeDialog}>
      <SimpleGrid cols={{ xs: 2 }}>
        <Select
          label={t('mail.provider')}
          data-autofocus
          data={keysOf(mail.signIn).map((value) => ({ value, label: t(`mail.signIn.${value}`) }))}
          value={signIn}
          onChange={(chosen) => {
            if (chosen) form.setValues(valuesFor(chosen, server))
            form.clearErrors()
          }}
        />
        <TextInput
          label={t('mail.fromAddress')}
          description={t('mail.fromAddressHint')}
          inputMode="email"
          {...exactText}
          {...form.getInputProps('fromAddress')}
        />
      </SimpleGrid>
      {signIn === 'PASSWORD' ? (
        <WithPassword form={form} hasSecret={hasSecret} />
      ) : (
        <WithConsent form={form} hasSecret={hasSecret} provider={signIn} />
      )}
    </Form>
  )
}

interface PartProps {
  form: UseFormReturnType<ServerValues>
  hasSecret: boolean
}

function WithPassword({ form, hasSecret }: PartProps) {
  const { values, getInputProps: field } = form
  return (
    <>
      <ServerInputs
        label={t('mail.host')}
        example="smtp.example.org"
        usualPorts={usualPorts}
        host={field('host')}
        security={field('security')}
        port={field('port')}
      />
      {values.security === 'NONE' && <Notice>{t('mail.unencrypted')}</Notice>}
      <SimpleGrid cols={{ xs: 2 }}>
        <TextInput
          label={t('logins.username')}
          placeholder={t('mail.likeSender')}
          {...exactText}
          {...field('username')}
        />
        <SecretInput
          label={t('access.password')}
          description={t('logins.secretHint')}
          placeholder={hasSecret ? t('mail.kept') : undefined}
          autoComplete="new-password"
          disabled={values.removePassword}
          {...field('password')}
        />
      </SimpleGrid>
      {hasSecret && <Checkbox label={t('mail.removePassword')} {...field('removePassword', { type: 'checkbox' })} />}
    </>
  )
}

function WithConsent({ form, hasSecret, provider }: PartProps & { provider: keyof typeof mail.steps }) {
  const field = form.getInputProps
  const kept = hasSecret ? t('mail.kept') : undefined
  return (
    <ConsentInputs provider={provider} field={field} steps={t(`mail.steps.${provider}`)} kept={kept}>
      <TextInput
        label={t('logins.username')}
        placeholder={t('mail.likeSender')}
        {...exactText}
        {...field('username')}
      />
      <TextInput label={t('mail.host')} {...exactText} {...field('host')} />
    </ConsentInputs>
  )
}
