import { t } from 'i18next'
import { useTransition } from 'react'
import { AttachButton, AttachmentChips, type Attachment } from '@/features/files/FileChips'
import { graphql } from '@/lib/api/graphql'
import { upload } from '@/lib/api/upload'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { complain } from '@/lib/toast'
import { AccountName } from '@/ui/AccountName'
import { confirmRemoval } from '@/ui/dialogs'
import { Section } from '@/ui/Page'
import type { Task } from './taskQuery'

const AttachFiles = graphql(`
  mutation AttachFiles($taskId: ID!, $attachmentIds: [ID!]!) {
    attachFiles(taskId: $taskId, attachmentIds: $attachmentIds) {
      id
    }
  }
`)

const RemoveAttachment = graphql(`
  mutation RemoveAttachment($id: ID!) {
    removeAttachment(id: $id) {
      id
    }
  }
`)

export function TaskAttachments({ task }: { task: Task }) {
  const editable = useSession().can('TASKS_EDIT')
  const [attach] = useAction(AttachFiles)
  const [remove] = useAction(RemoveAttachment)
  const [uploading, startUploading] = useTransition()

  async function add(files: File[]) {
    const attachmentIds = []
    for (const file of files) {
      const outcome = await upload(task.brand.id, file)
      if ('refusal' in outcome) complain(`${file.name}: ${outcome.refusal}`)
      else attachmentIds.push(outcome.id)
    }
    if (attachmentIds.length) await attach({ taskId: task.id, attachmentIds })
  }

  const askToRemove = ({ id, name }: Attachment) => confirmRemoval(name, t('files.removeHint'), () => remove({ id }))

  if (!editable && !task.attachments.length) return null
  return (
    <Section
      title={t('files.title')}
      action={editable && <AttachButton busy={uploading} onChoose={(files) => startUploading(() => add(files))} />}
    >
      <AttachmentChips
        attachments={task.attachments}
        detail={({ author, letterId }) =>
          letterId ? t('files.byMail') : <AccountName account={author} face={false} />
        }
        onRemove={editable ? askToRemove : undefined}
      />
    </Section>
  )
}
