import { Checkbox, Text } from '@mantine/core'
import { useForm, type UseFormReturnType } from '@mantine/form'
import { t } from 'i18next'
import { closeDialog } from '@/ui/dialogs'
import { Form } from '@/ui/Form'
import { SecretInput } from '@/ui/inputs'

const initialValues = { secret: '', overlap: false }
type Values = typeof initialValues

interface ReplaceProps {
  /** Whether the other system may bring a secret of its own. */
  takesOwn?: boolean
  onSubmit: (values: Values, form: UseFormReturnType<Values>) => Promise<unknown>
}

export function ReplaceSecretForm({ takesOwn, onSubmit }: ReplaceProps) {
  const form = useForm({ initialValues })
  return (
    <Form
      form={form}
      onSubmit={(values) => onSubmit(values, form)}
      onCancel={closeDialog}
      submitLabel={t('webhooks.replaceSecret')}
    >
      <Text>{t('webhooks.replaceHint')}</Text>
      {takesOwn && (
        <SecretInput
          label={t('routines.ownSecret')}
          description={t('routines.ownSecretHint')}
          autoComplete="new-password"
          {...form.getInputProps('secret')}
        />
      )}
      <Checkbox
        label={t('webhooks.overlap')}
        description={t('webhooks.overlapHint')}
        {...form.getInputProps('overlap', { type: 'checkbox' })}
      />
    </Form>
  )
}
