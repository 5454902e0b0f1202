import { Button, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { useEffect, useEffectEvent, useRef } from 'react'
import { useMutation } from 'urql'
import { Doorway } from '@/features/access/Doorway'
import { messageOf } from '@/lib/api/errors'
import { graphql } from '@/lib/api/graphql'
import { restartAt } from '@/lib/session'
import { checkFilled, Form } from '@/ui/Form'
import { SecretInput } from '@/ui/inputs'
import { TextLink } from '@/ui/links'
import { Loading } from '@/ui/states'
import { CodeInput } from './CodeInput'
import { Trial, TrialFields } from './Trial'
import { tripGoal, tripStart } from './trip'
import { useCodeAction } from './useCodeAction'

const FinishSignOn = graphql(
  `
    mutation FinishSignOn($state: String!, $code: String!) {
      finishSignOn(state: $state, code: $code) {
        email
        ticket
        trial {
          ...TrialFields
        }
      }
    }
  `,
  [TrialFields],
)
const LinkSignOn = graphql(`
  mutation LinkSignOn($ticket: String!, $email: String!, $password: String!, $code: String) {
    linkSignOn(ticket: $ticket, email: $email, password: $password, code: $code) {
      id
    }
  }
`)

/** Takes the identity provider's redirect. */
export function SignOnReturn() {
  const { state, code, error: refusal, error_description: reason } = useSearch({ from: '/sign-in/return' })
  const [{ data, error }, finish] = useMutation(FinishSignOn)
  const sent = useRef(false)

  const complete = useEffectEvent(async () => {
    if (sent.current || refusal || !state || !code) return
    sent.current = true
    const result = (await finish({ state, code })).data?.finishSignOn
    if (result && !result.ticket && !result.trial) restartAt(tripGoal())
  })
  useEffect(() => void complete(), [])

  const result = data?.finishSignOn
  if (result?.trial) return <Trial email={result.email} trial={result.trial} />
  if (result?.ticket) return <LinkForm email={result.email} ticket={result.ticket} />

  const problem = refusal
    ? t('signin.refused', { reason: (reason ?? refusal).slice(0, 300) })
    : !state || !code
      ? t('signin.incomplete')
      : error && messageOf(error)
  if (!problem) return <Loading />
  return (
    <Doorway title={t('signin.failed')} hint={problem}>
      <Button onClick={() => restartAt(tripStart())}>{t('signin.startAgain')}</Button>
    </Doorway>
  )
}

function LinkForm({ email, ticket }: { email: string; ticket: string }) {
  const [link, needsCode] = useCodeAction(LinkSignOn)
  const form = useForm({
    initialValues: { email, password: '', code: '' },
    validate: { email: checkFilled, password: checkFilled },
  })

  async function submit(values: typeof form.values) {
    if (await link({ ticket, ...values }, form)) restartAt(tripGoal())
  }

  return (
    <Doorway title={t('signin.linkTitle')} hint={t('signin.linkHint')}>
      <Form form={form} onSubmit={submit} submitLabel={t('signin.link')} wide>
        <TextInput
          label={t('common.email')}
          inputMode="email"
          autoCapitalize="none"
          autoComplete="username"
          {...form.getInputProps('email')}
        />
        <SecretInput
          label={t('signin.tenurePassword')}
          autoComplete="current-password"
          autoFocus
          {...form.getInputProps('password')}
        />
        {needsCode && <CodeInput autoFocus {...form.getInputProps('code')} />}
      </Form>
      <TextLink to="/forgot" size="xs" ta="center">
        {t('access.forgot')}
      </TextLink>
    </Doorway>
  )
}
