import { Badge, Button, Checkbox, Menu, Stack, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { graphql, type Right } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { keysOf } from '@/lib/i18n/texts'
import { useSession } from '@/lib/session'
import { ActionMenu } from '@/ui/ActionMenu'
import { closeDialog, confirmRemoval, openDialog } from '@/ui/dialogs'
import { Form } from '@/ui/Form'
import { Section } from '@/ui/Page'
import { Row, Rows, RowText } from '@/ui/Rows'
import { Pending } from '@/ui/states'
import { usePlacement } from './placement'
import { people } from './texts'

const SaveRole = graphql(`
  mutation SaveRole($input: RoleInput!) {
    saveRole(input: $input) {
      id
    }
  }
`)
const RemoveRole = graphql(`
  mutation RemoveRole($id: ID!) {
    removeRole(id: $id)
  }
`)

export function RoleList() {
  const { roles, loaded, error } = usePlacement()
  const [remove] = useAction(RemoveRole)
  if (!loaded) return <Pending error={error} />
  const add = <Button onClick={() => openDialog(t('people.newRole'), <RoleForm />)}>{t('people.newRole')}</Button>
  return (
    <Section title={t('settings.sections.roles')} hint={t('people.rolesHint')} action={add}>
      <Rows>
        {roles.map(({ id, key, name, rights, grantable }) => (
          <Row key={id}>
            <RowText
              title={name}
              detail={rights.map((right) => t(`people.right.${right}`)).join(' · ') || t('people.noRights')}
            />
            {key && <Badge color="gray">{t('people.builtIn')}</Badge>}
            {!key && grantable && (
              <ActionMenu name={name}>
                <Menu.Item
                  onClick={() =>
                    openDialog(t('common.editNamed', { name }), <RoleForm id={id} name={name} rights={rights} />)
                  }
                >
                  {t('common.edit')}
                </Menu.Item>
                <Menu.Item
                  c="red"
                  onClick={() => confirmRemoval(name, t('people.removeRoleHint'), () => remove({ id }))}
                >
                  {t('common.remove')}
                </Menu.Item>
              </ActionMenu>
            )}
          </Row>
        ))}
      </Rows>
    </Section>
  )
}

function RoleForm({ id, name = '', rights = ['TASKS_VIEW'] }: { id?: string; name?: string; rights?: Right[] }) {
  const { brand, can } = useSession()
  const [save] = useAction(SaveRole)
  const form = useForm({ initialValues: { name, rights: rights.filter(can) } })

  async function submit(values: typeof form.values) {
    if (await save({ input: { ...values, id, brandId: brand.id } }, form)) closeDialog()
  }

  return (
    <Form form={form} onSubmit={submit} onCancel={closeDialog}>
      <TextInput label={t('common.name')} autoComplete="off" data-autofocus {...form.getInputProps('name')} />
      <Checkbox.Group label={t('people.rights')} {...form.getInputProps('rights')}>
        <Stack gap="xs" my={6}>
          {keysOf(people.right)
            .filter(can)
            .map((right) => (
              <Checkbox key={right} value={right} label={t(`people.right.${right}`)} />
            ))}
        </Stack>
      </Checkbox.Group>
    </Form>
  )
}
