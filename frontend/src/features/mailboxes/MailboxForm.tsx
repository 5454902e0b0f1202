import { Select, SimpleGrid, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useState } from 'react'
import { ConsentInputs } from '@/features/mail/ConsentInputs'
import { ServerInputs } from '@/features/mail/ServerInputs'
import { usualPorts } from '@/features/mail/serverValues'
import { mail } from '@/features/mail/texts'
import { graphql } from '@/lib/api/graphql'
import { useAction, wholeForm } from '@/lib/api/useAction'
import { keysOf } from '@/lib/i18n/texts'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { closeDialog } from '@/ui/dialogs'
import { checkFilled, Form } from '@/ui/Form'
import { exactText, SecretInput } from '@/ui/inputs'
import { Notice } from '@/ui/Notice'
import { TestMailbox, type Mailbox } from './mailboxFields'
import { imapPorts, inputOf, valuesFor, type MailboxValues } from './mailboxValues'

const SaveMailbox = graphql(`
  mutation SaveMailbox($input: MailboxInput!) {
    saveMailbox(input: $input) {
      id
      login {
        id
        needsConsent
      }
    }
  }
`)

export function MailboxForm({ own, mailbox }: { own: boolean; mailbox?: Mailbox }) {
  const brandId = useSession().brand.id
  const [save] = useAction(SaveMailbox)
  const [test] = useAction(TestMailbox)
  // Only a saved mailbox can be tested, so after a failed test the form goes on with that one.
  const [id, setId] = useState(mailbox?.id)
  const form = useForm<MailboxValues>({
    initialValues: { ...valuesFor(mailbox?.signIn ?? 'PASSWORD', mailbox), address: mailbox?.address ?? '' },
    validate: { address: checkFilled, host: checkFilled },
  })
  const { values, getInputProps: field } = form
  const { signIn } = values
  const kept = mailbox?.signIn === signIn ? t('mail.kept') : undefined

  async function submit(typed: MailboxValues) {
    const saved = (await save({ input: { ...inputOf(typed, own), id, brandId } }, form))?.saveMailbox
    if (!saved) return
    setId(saved.id)
    if (saved.login.needsConsent) return closeDialog()
    const trial = (await test({ id: saved.id }, form))?.testMailbox
    if (!trial) return
    if (!trial.works) return form.setErrors({ [wholeForm]: `${t('mailboxes.savedBroken')} ${trial.text}` })
    closeDialog()
    announce(trial.text)
  }

  const username = (
    <TextInput
      label={t('logins.username')}
      placeholder={t('mailboxes.likeAddress')}
      {...exactText}
      {...field('username')}
    />
  )
  return (
    <Form form={form} onSubmit={submit} onCancel={closeDialog} submitLabel={id ? undefined : t('mailboxes.connect')}>
      <SimpleGrid cols={{ xs: 2 }}>
        <Select
          label={t('mail.provider')}
          data-autofocus
          data={keysOf(mail.signIn).map((value) => ({ value, label: t(`mail.signIn.${value}`) }))}
          value={signIn}
          onChange={(chosen) => {
            if (chosen) form.setValues(valuesFor(chosen, mailbox))
            form.clearErrors()
          }}
        />
        <TextInput label={t('common.email')} inputMode="email" {...exactText} {...field('address')} />
      </SimpleGrid>
      {signIn === 'PASSWORD' ? (
        <>
          <ServerInputs
            label={t('mailboxes.imap')}
            example="imap.example.org"
            usualPorts={imapPorts}
            host={field('host')}
            security={field('security')}
            port={field('port')}
          />
          {own && (
            <ServerInputs
              label={t('mailboxes.smtp')}
              example="smtp.example.org"
              usualPorts={usualPorts}
              host={field('smtpHost')}
              security={field('smtpSecurity')}
              port={field('smtpPort')}
            />
          )}
          {[values.security, values.smtpSecurity].includes('NONE') && <Notice>{t('mailboxes.unencrypted')}</Notice>}
          <SimpleGrid cols={{ xs: 2 }}>
            {username}
            <SecretInput
              label={t('access.password')}
              description={t('logins.secretHint')}
              placeholder={kept}
              autoComplete="new-password"
              {...field('password')}
            />
          </SimpleGrid>
        </>
      ) : (
        <ConsentInputs provider={signIn} field={field} steps={t(`mailboxes.steps.${signIn}`)} kept={kept}>
          {username}
        </ConsentInputs>
      )}
    </Form>
  )
}
