import { useForm } from '@mantine/form'
import { useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { restartAt } from '@/lib/session'
import { Form } from '@/ui/Form'
import { SecretInput } from '@/ui/inputs'
import { Doorway } from './Doorway'

const ResetPassword = graphql(`
  mutation ResetPassword($token: String!, $password: String!) {
    resetPassword(token: $token, password: $password) {
      id
    }
  }
`)

export function Reset() {
  const { token } = useSearch({ from: '/reset' })
  const [reset] = useAction(ResetPassword)
  const form = useForm({ initialValues: { password: '' } })

  async function submit({ password }: typeof form.values) {
    if (await reset({ token, password }, form)) restartAt()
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
      </Form>
    </Doorway>
  )
}
