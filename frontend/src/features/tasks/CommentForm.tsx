import { Mentions, type MentionSerializer } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { AttachButton, UploadChips } from '@/features/files/FileChips'
import { useUploads } from '@/features/files/useUploads'
import { useColleagues } from '@/features/people/useColleagues'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { keepDraft, readDraft } from '@/lib/draft'
import type { Account } from '@/lib/session'
import { AccountName } from '@/ui/AccountName'
import { checkFilled, Form } from '@/ui/Form'

const AddComment = graphql(`
  mutation AddComment($taskId: ID!, $body: String!, $attachmentIds: [ID!]) {
    addComment(taskId: $taskId, body: $body, attachmentIds: $attachmentIds) {
      id
    }
  }
`)

/** The server finds mentions by name, so a completed one is plain text. */
const plainName: MentionSerializer = { id: 'name', insert: ({ display }) => `@${display}`, findAll: () => [] }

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
  const names = useColleagues().addressable.map(({ account }) => ({ id: account.id, display: account.name, account }))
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
        aside={<AttachButton onChoose={uploads.add} />}
      >
        <Mentions
          aria-label={label}
          placeholder={placeholder}
          minRows={2}
          maxRows={14}
          spellCheck
          suggestionsPlacement="auto"
          comboboxProps={{ shadow: 'md' }}
          a11ySuggestionsListLabel={t('people.colleagues')}
          data-path="body"
          value={form.values.body}
          error={form.errors.body}
          onChange={({ value }) => form.setFieldValue('body', value)}
        >
          <Mentions.Mention
            data={names}
            markup={plainName}
            withTrigger
            appendSpaceOnAdd
            ignoreAccents
            maxSuggestions={8}
            renderSuggestion={({ item }) => <AccountName account={item.account as Account} />}
          />
        </Mentions>
        <UploadChips uploads={uploads} />
      </Form>
    </div>
  )
}
