import { Anchor, Button, Divider, Text, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { useState } from 'react'
import { CodeInput } from '@/features/signin/CodeInput'
import { SignOnButton } from '@/features/signin/SignOnButton'
import { useCodeAction } from '@/features/signin/useCodeAction'
import { graphql } from '@/lib/api/graphql'
import { restartAt, useInstallation } from '@/lib/session'
import { checkFilled, Form } from '@/ui/Form'
import { SecretInput } from '@/ui/inputs'
import { TextLink } from '@/ui/links'
import { Doorway } from './Doorway'

const SignInMutation = graphql(`
  mutation SignIn($email: String!, $password: String!, $code: String) {
    signIn(email: $email, password: $password, code: $code) {
      id
    }
  }
`)

export function SignIn() {
  const { needsSetUp, demo, signOn } = useInstallation()
  const { next } = useSearch({ from: '/sign-in' })
  const [signIn, needsCode, busy] = useCodeAction(SignInMutation)
  const [asOperator, setAsOperator] = useState(false)
  const form = useForm({
    initialValues: { email: '', password: '', code: '' },
    validate: { email: checkFilled, password: checkFilled },
  })

  async function submit({ email, password, code }: typeof form.values) {
    if (await signIn({ email, password, code }, form)) restartAt(next)
  }

  if (needsSetUp) return <Doorway title={t('access.welcome')} hint={t('access.needsLink')} />
  const button = signOn && <SignOnButton name={signOn.name} next={next} quiet={!!demo} />
  if (signOn?.required && !asOperator)
    return (
      <Doorway title={t('access.signInTitle')}>
        {button}
        <Anchor component="button" size="xs" onClick={() => setAsOperator(true)}>
          {t('signin.asOperator')}
        </Anchor>
      </Doorway>
    )
  return (
    <Doorway title={t('access.signInTitle')}>
      {demo && (
        <>
          <Button loading={busy} onClick={() => submit({ ...demo, code: '' })}>
            {t('access.enterDemo')}
          </Button>
          <Text size="xs" c="dimmed" ta="center" style={{ whiteSpace: 'pre-line' }}>
            {t('access.demoAccess', { email: demo.email, password: demo.password })}
          </Text>
          <Divider label={t('signin.or')} />
        </>
      )}
      {button}
      {button && <Divider label={t('signin.or')} />}
      <Form form={form} onSubmit={submit} submitLabel={t('access.signIn')} wide>
        <TextInput
          label={t('common.email')}
          inputMode="email"
          autoCapitalize="none"
          autoComplete="username"
          autoFocus
          {...form.getInputProps('email')}
        />
        <SecretInput label={t('access.password')} autoComplete="current-password" {...form.getInputProps('password')} />
        {needsCode && <CodeInput autoFocus {...form.getInputProps('code')} />}
      </Form>
      <TextLink to="/forgot" size="xs" ta="center">
        {t('access.forgot')}
      </TextLink>
    </Doorway>
  )
}
