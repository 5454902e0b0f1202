import { Button, Checkbox, Group, SegmentedControl, Select, SimpleGrid, Textarea, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'
import { confirmRemoval } from '@/ui/dialogs'
import { checkFilled, Form } from '@/ui/Form'
import { exactText } from '@/ui/inputs'
import { Notice } from '@/ui/Notice'
import { inputOf, valuesOf, type DefinitionValues } from './definitionValues'
import type { Operation } from './operationQueries'
import { Parameters } from './Parameters'

const SaveOperation = graphql(`
  mutation SaveOperation($integrationId: ID!, $id: ID, $form: OperationFormInput!) {
    saveOperation(integrationId: $integrationId, id: $id, form: $form) {
      id
    }
  }
`)
const RemoveOperation = graphql(`
  mutation RemoveOperation($id: ID!) {
    removeOperation(id: $id)
  }
`)

const methods = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD', 'OPTIONS']

const validate = {
  title: checkFilled,
  name: checkFilled,
  graphql: (text: string, { protocol }: DefinitionValues) => protocol === 'graphql' && checkFilled(text),
  parameters: { name: checkFilled },
}

interface DefinitionProps {
  integrationId: string
  operation?: Operation
  onDone: () => void
}

export function DefinitionForm({ integrationId, operation, onDone }: DefinitionProps) {
  const [save] = useAction(SaveOperation)
  const [remove] = useAction(RemoveOperation)
  const form = useForm<DefinitionValues>({ initialValues: valuesOf(operation), validate })
  const { protocol, parameters } = form.values
  const field = form.getInputProps

  async function submit(values: DefinitionValues) {
    if (!(await save({ integrationId, id: operation?.id, form: inputOf(values) }, form))) return
    announce(t('common.saved'))
    onDone()
  }

  const removal = operation && (
    <Button
      variant="subtle"
      color="red"
      onClick={() =>
        confirmRemoval(
          operation.title,
          t('operations.removeHint'),
          async () => (await remove({ id: operation.id })) && onDone(),
        )
      }
    >
      {t('common.remove')}
    </Button>
  )

  return (
    <Form form={form} onSubmit={submit} onCancel={onDone} aside={removal}>
      {operation && <Notice tone="gray">{t('operations.redefineHint')}</Notice>}
      <SimpleGrid cols={{ xs: 2 }}>
        <TextInput
          label={t('operations.titleField')}
          placeholder={t('operations.titlePrompt')}
          data-autofocus={!operation || undefined}
          {...field('title')}
        />
        <TextInput
          label={t('common.name')}
          description={t('operations.nameHint')}
          placeholder="getOrder"
          readOnly={!!operation}
          variant={operation ? 'filled' : undefined}
          {...exactText}
          {...field('name')}
        />
      </SimpleGrid>
      <Textarea label={t('operations.description')} rows={2} {...field('description')} />
      <SegmentedControl
        size="xs"
        aria-label={t('operations.protocol')}
        data={[
          { value: 'http', label: t('operations.http') },
          { value: 'graphql', label: t('operations.graphql') },
        ]}
        {...field('protocol')}
      />
      {protocol === 'http' ? (
        <Group gap="xs" wrap="nowrap" align="flex-start">
          <Select label={t('operations.method')} w={116} data={methods} {...field('method')} />
          <TextInput
            label={t('operations.path')}
            flex={1}
            placeholder="/orders/{id}"
            {...exactText}
            {...field('path')}
          />
        </Group>
      ) : (
        <>
          <TextInput
            label={t('operations.path')}
            description={t('operations.endpointHint')}
            placeholder="/graphql"
            {...exactText}
            {...field('path')}
          />
          <Textarea
            label={t('operations.document')}
            placeholder="query ($id: ID!) { order(id: $id) { status } }"
            rows={6}
            resize="vertical"
            styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
            {...exactText}
            {...field('graphql')}
          />
        </>
      )}
      <Parameters form={form} />
      {protocol === 'http' && parameters.some((parameter) => parameter.in === 'BODY') && (
        <Checkbox label={t('operations.formBody')} {...field('formBody', { type: 'checkbox' })} />
      )}
    </Form>
  )
}
