import { useForm } from '@mantine/form'
import { useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { CodeInput } from '@/features/signin/CodeInput'
import { useCodeAction } from '@/features/signin/useCodeAction'
import { graphql } from '@/lib/api/graphql'
import { restartAt } from '@/lib/session'
import { Form } from '@/ui/Form'
import { SecretInput } from '@/ui/inputs'
import { Doorway } from './Doorway'

const ResetPassword = graphql(`
  mutation ResetPassword($token: String!, $password: String!, $code: String) {
    resetPassword(token: $token, password: $password, code: $code) {
      id
    }
  }
`)

export function Reset() {
  const { token } = useSearch({ from: '/reset' })
  const [reset, needsCode] = useCodeAction(ResetPassword)
  const form = useForm({ initialValues: { password: '', code: '' } })

  async function submit(values: typeof form.values) {
    if (await reset({ token, ...values }, form)) restartAt()
  }

  return (
    <Doorway title={t('access.resetTitle')} hint={t('access.resetHint')}>
      <Form form={form} onSubmit={submit} submitLabel={t('access.reset')} wide>
        <SecretInput
          label={t('access.newPassword')}
          description={t('access.passwordHint')}
          autoComplete="new-password"
          autoFocus
          {...form.getInputProps('password')}
        />
        {needsCode && <CodeInput autoFocus {...form.getInputProps('code')} />}
      </Form>
    </Doorway>
  )
}
