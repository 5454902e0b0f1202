import { Button, Divider, Text, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { restartAt, useInstallation } from '@/lib/session'
import { checkFilled, Form } from '@/ui/Form'
import { SecretInput } from '@/ui/inputs'
import { TextLink } from '@/ui/links'
import { Doorway } from './Doorway'

const SignInMutation = graphql(`
  mutation SignIn($email: String!, $password: String!) {
    signIn(email: $email, password: $password) {
      id
    }
  }
`)

export function SignIn() {
  const { needsSetUp, demo } = useInstallation()
  const { next } = useSearch({ from: '/sign-in' })
  const [signIn, busy] = useAction(SignInMutation)
  const form = useForm({
    initialValues: { email: '', password: '' },
    validate: { email: checkFilled, password: checkFilled },
  })

  async function submit({ email, password }: typeof form.values) {
    if (await signIn({ email, password }, form)) restartAt(next)
  }

  if (needsSetUp) return <Doorway title={t('access.welcome')} hint={t('access.needsLink')} />
  return (
    <Doorway title={t('access.signInTitle')}>
      {demo && (
        <>
          <Button variant="light" loading={busy} onClick={() => submit(demo)}>
            {t('access.enterDemo')}
          </Button>
          <Text size="xs" c="dimmed" ta="center" style={{ whiteSpace: 'pre-line' }}>
            {t('access.demoAccess', { email: demo.email, password: demo.password })}
          </Text>
          <Divider />
        </>
      )}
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
      </Form>
      <TextLink to="/forgot" size="xs" ta="center">
        {t('access.forgot')}
      </TextLink>
    </Doorway>
  )
}
