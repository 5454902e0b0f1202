import { SimpleGrid } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useInstallation, useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { Form } from '@/ui/Form'
import { SecretInput } from '@/ui/inputs'
import { Notice } from '@/ui/Notice'
import { Panel, Section } from '@/ui/Page'
import { Pending } from '@/ui/states'
import { SecondFactor } from './SecondFactor'
import { Sessions } from './Sessions'

const MyAccess = graphql(`
  query MyAccess {
    myAccess {
      id
      isOperator
      hasPassword
      isLinked
      secondFactorSince
      recoveryCodesLeft
    }
  }
`)
const ChangePassword = graphql(`
  mutation ChangePassword($currentPassword: String!, $newPassword: String!) {
    changePassword(currentPassword: $currentPassword, newPassword: $newPassword)
  }
`)

export function Security() {
  const [{ data, error }] = useQuery({ query: MyAccess })
  const { signOn } = useInstallation()
  if (!data) return <Pending error={error} />
  const { isOperator, hasPassword, isLinked, secondFactorSince, recoveryCodesLeft } = data.myAccess
  const usesPassword = hasPassword && (isOperator || !signOn?.required)
  return (
    <>
      {signOn && isLinked && (
        <Notice tone="gray">
          {t(usesPassword ? 'signin.alsoLinked' : 'signin.onlyLinked', { name: signOn.name })}
        </Notice>
      )}
      {usesPassword && (
        <>
          <Section title={t('access.password')} hint={t('settings.passwordHint')}>
            <Panel>
              <PasswordForm />
            </Panel>
          </Section>
          <SecondFactor since={secondFactorSince} codesLeft={recoveryCodesLeft} />
        </>
      )}
      <Sessions />
    </>
  )
}

function PasswordForm() {
  const { me } = useSession()
  const [change] = useAction(ChangePassword)
  const form = useForm({ initialValues: { currentPassword: '', newPassword: '' } })

  async function submit(values: typeof form.values) {
    if (!(await change(values, form))) return
    form.reset()
    announce(t('settings.passwordChanged'))
  }

  return (
    <Form form={form} onSubmit={submit} submitLabel={t('settings.changePassword')}>
      <input hidden readOnly autoComplete="username" value={me.email} />
      <SimpleGrid cols={{ xs: 2 }}>
        <SecretInput
          label={t('settings.currentPassword')}
          autoComplete="current-password"
          {...form.getInputProps('currentPassword')}
        />
        <SecretInput
          label={t('access.newPassword')}
          description={t('access.passwordHint')}
          autoComplete="new-password"
          {...form.getInputProps('newPassword')}
        />
      </SimpleGrid>
    </Form>
  )
}
