import { TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { blankLogin, loginInput } from '@/features/logins/login'
import { LoginInputs } from '@/features/logins/LoginInputs'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { checkFilled, Form } from '@/ui/Form'
import { exactText } from '@/ui/inputs'
import type { Connection } from './connectionQueries'

const UpdateConnection = graphql(`
  mutation UpdateConnection($id: ID!, $name: String, $baseUrl: String, $login: LoginInput) {
    updateIntegration(id: $id, name: $name, baseUrl: $baseUrl, login: $login) {
      id
    }
  }
`)

export const openEditForm = (connection: Connection) =>
  openDialog(t('common.editNamed', { name: connection.name }), <EditConnectionForm connection={connection} />, 600)

function EditConnectionForm({ connection }: { connection: Connection }) {
  const { id, name, kind, baseUrl, command } = connection
  const [update] = useAction(UpdateConnection)
  const form = useForm({
    initialValues: { ...blankLogin, name, baseUrl: baseUrl ?? '' },
    validate: { name: checkFilled, baseUrl: (address) => !command && checkFilled(address) },
  })

  async function submit(values: typeof form.values) {
    if (!(await update({ id, name: values.name, baseUrl: values.baseUrl, login: loginInput(values) }, form))) return
    closeDialog()
    announce(t('common.saved'))
  }

  return (
    <Form form={form} onSubmit={submit} onCancel={closeDialog}>
      <TextInput label={t('common.name')} autoComplete="off" data-autofocus {...form.getInputProps('name')} />
      {!command && (
        <>
          <TextInput
            label={t('connections.baseUrl')}
            description={t('connections.movedHint')}
            inputMode="url"
            {...exactText}
            {...form.getInputProps('baseUrl')}
          />
          <LoginInputs kind={form.values.login} field={form.getInputProps} discovers={kind === 'MCP'} keepable />
        </>
      )}
    </Form>
  )
}
