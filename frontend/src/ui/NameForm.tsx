import { TextInput } from '@mantine/core'
import { useForm, type UseFormReturnType } from '@mantine/form'
import { t } from 'i18next'
import { closeDialog } from './dialogs'
import { Form } from './Form'

interface NameFormProps {
  initial?: string
  hint?: string
  submitLabel?: string
  onSubmit: (name: string, form: UseFormReturnType<{ name: string }>) => Promise<unknown>
}

/** The content of a dialog that asks for nothing but a name. */
export function NameForm({ initial = '', hint, submitLabel, onSubmit }: NameFormProps) {
  const form = useForm({ initialValues: { name: initial } })
  return (
    <Form form={form} onSubmit={({ name }) => onSubmit(name, form)} submitLabel={submitLabel} onCancel={closeDialog}>
      <TextInput
        label={t('common.name')}
        description={hint}
        autoComplete="off"
        data-autofocus
        {...form.getInputProps('name')}
      />
    </Form>
  )
}
