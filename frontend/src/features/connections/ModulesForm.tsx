import { Checkbox, SimpleGrid } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { keysOf } from '@/lib/i18n/texts'
import { closeDialog } from '@/ui/dialogs'
import { Form } from '@/ui/Form'
import type { Connection } from './connectionQueries'
import { connections } from './texts'

const SetModules = graphql(`
  mutation SetModules($integrationId: ID!, $modules: [Module!]!) {
    setModules(integrationId: $integrationId, modules: $modules) {
      id
    }
  }
`)

export function ModulesForm({ connection }: { connection: Connection }) {
  const [save] = useAction(SetModules)
  const form = useForm({ initialValues: { modules: connection.modules } })

  async function submit({ modules }: typeof form.values) {
    if (await save({ integrationId: connection.id, modules }, form)) closeDialog()
  }

  return (
    <Form form={form} onSubmit={submit} onCancel={closeDialog}>
      <Checkbox.Group
        label={t('connections.modules')}
        description={t('connections.hrHint')}
        {...form.getInputProps('modules')}
      >
        <SimpleGrid cols={{ xs: 2 }} spacing="xs" mt={6} mb="sm">
          {keysOf(connections.module).map((module) => (
            <Checkbox key={module} value={module} label={t(`connections.module.${module}`)} />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
    </Form>
  )
}
