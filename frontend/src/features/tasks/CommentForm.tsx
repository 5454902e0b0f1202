import { useForm } from '@mantine/form'
import { AttachButton, UploadChips } from '@/features/files/FileChips'
import { useUploads } from '@/features/files/useUploads'
import { MentionInput } from '@/features/messages/MentionInput'
import { CommentReach } from '@/features/messages/Reach'
import { useAction } from '@/lib/api/useAction'
import { keepDraft, readDraft } from '@/lib/draft'
import { checkFilled, Form } from '@/ui/Form'
import { AddComment } from './operations'

interface CommentFormProps {
  taskId: string
  purpose: 'comment' | 'answer'
  label: string
  placeholder: string
  submitLabel: string
  onSent?: () => void
}

export function CommentForm({ taskId, purpose, label, placeholder, submitLabel, onSent }: CommentFormProps) {
  const draft = `${purpose}:${taskId}`
  const uploads = useUploads()
  const [addComment] = useAction(AddComment)
  const form = useForm({
    initialValues: { body: readDraft(draft) },
    validate: { body: checkFilled },
    onValuesChange: ({ body }) => keepDraft(draft, body),
  })

  async function submit({ body }: typeof form.values) {
    if (!(await addComment({ taskId, body, attachmentIds: uploads.ids }, form))) return
    form.setFieldValue('body', '')
    keepDraft(draft, '')
    uploads.clear()
    onSent?.()
  }

  return (
    <div {...uploads.dropZone}>
      <Form
        form={form}
        onSubmit={submit}
        submitLabel={submitLabel}
        waiting={uploads.busy}
        aside={
          <>
            <AttachButton onChoose={uploads.add} />
            <CommentReach taskId={taskId} draft={form.values.body} />
          </>
        }
      >
        <MentionInput
          aria-label={label}
          placeholder={placeholder}
          minRows={2}
          maxRows={14}
          value={form.values.body}
          error={form.errors.body}
          onChange={({ value }) => form.setFieldValue('body', value)}
        />
        <UploadChips uploads={uploads} />
      </Form>
    </div>
  )
}
