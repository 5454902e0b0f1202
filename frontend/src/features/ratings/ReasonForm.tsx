import { Textarea } from '@mantine/core'
import { useForm, type UseFormReturnType } from '@mantine/form'
import { checkFilled, Form } from '@/ui/Form'

interface ReasonProps {
  label: string
  hint: string
  submitLabel: string
  onSubmit: (reason: string, form: UseFormReturnType<{ reason: string }>) => Promise<unknown>
  onClose: () => void
}

/** Every objection has a reason, since that is what the member learns from. */
export function ReasonForm({ label, hint, submitLabel, onSubmit, onClose }: ReasonProps) {
  const form = useForm({ initialValues: { reason: '' }, validate: { reason: checkFilled } })
  return (
    <Form form={form} onSubmit={({ reason }) => onSubmit(reason, form)} submitLabel={submitLabel} onCancel={onClose}>
      <Textarea
        label={label}
        description={hint}
        autosize
        minRows={2}
        autoFocus
        data-autofocus
        {...form.getInputProps('reason')}
      />
    </Form>
  )
}
