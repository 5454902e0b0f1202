import { TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useState } from 'react'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { checkFilled, Form } from '@/ui/Form'
import { TextLink } from '@/ui/links'
import { Notice } from '@/ui/Notice'
import { Doorway } from './Doorway'

const RequestPasswordReset = graphql(`
  mutation RequestPasswordReset($email: String!) {
    requestPasswordReset(email: $email)
  }
`)

export function Forgot() {
  const [request] = useAction(RequestPasswordReset)
  const [asked, setAsked] = useState(false)
  const form = useForm({ initialValues: { email: '' }, validate: { email: checkFilled } })

  return (
    <Doorway title={t('access.forgot')} hint={asked ? undefined : t('access.forgotHint')}>
      {asked ? (
        <Notice tone="gray">{t('access.asked', { email: form.values.email.trim() })}</Notice>
      ) : (
        <Form
          form={form}
          onSubmit={async (values) => setAsked(!!(await request(values, form)))}
          submitLabel={t('access.askForLink')}
          wide
        >
          <TextInput
            label={t('common.email')}
            inputMode="email"
            autoCapitalize="none"
            autoComplete="username"
            autoFocus
            {...form.getInputProps('email')}
          />
        </Form>
      )}
      <TextLink to="/sign-in" size="xs" ta="center">
        {t('access.backToSignIn')}
      </TextLink>
    </Doorway>
  )
}
