import { TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { useState } from 'react'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { browserTimeZone } from '@/lib/dates'
import { currentLanguage } from '@/lib/i18n/language'
import { restartAt, useInstallation } from '@/lib/session'
import { Form } from '@/ui/Form'
import { SecretInput } from '@/ui/inputs'
import { ButtonLink } from '@/ui/links'
import { Doorway } from './Doorway'

const SetUpMutation = graphql(`
  mutation SetUp($input: SetUpInput!) {
    setUp(input: $input) {
      id
    }
  }
`)

export function SetUp() {
  // Read once, so that the form does not give way to "already set up" in the moment after its own success.
  const [needsSetUp] = useState(useInstallation().needsSetUp)
  const { token } = useSearch({ from: '/setup' })
  const [setUp] = useAction(SetUpMutation)
  const form = useForm({ initialValues: { company: '', name: '', email: '', password: '' } })

  async function submit(values: typeof form.values) {
    const input = { ...values, token, timeZone: browserTimeZone(), language: currentLanguage() }
    if (await setUp({ input }, form)) restartAt()
  }

  if (!needsSetUp) {
    return (
      <Doorway title={t('access.welcome')} hint={t('access.alreadySetUp')}>
        <ButtonLink to="/">{t('access.signIn')}</ButtonLink>
      </Doorway>
    )
  }
  if (!token) return <Doorway title={t('access.welcome')} hint={t('access.needsLink')} />
  return (
    <Doorway title={t('access.welcome')} hint={t('access.setUpHint')}>
      <Form form={form} onSubmit={submit} submitLabel={t('access.setUp')} wide>
        <TextInput
          label={t('access.company')}
          autoComplete="organization"
          autoFocus
          {...form.getInputProps('company')}
        />
        <TextInput label={t('access.yourName')} autoComplete="name" {...form.getInputProps('name')} />
        <TextInput
          label={t('common.email')}
          inputMode="email"
          autoCapitalize="none"
          autoComplete="username"
          {...form.getInputProps('email')}
        />
        <SecretInput
          label={t('access.password')}
          description={t('access.passwordHint')}
          autoComplete="new-password"
          {...form.getInputProps('password')}
        />
      </Form>
    </Doorway>
  )
}
