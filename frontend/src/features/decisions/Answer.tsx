import { t } from 'i18next'
import { CommentForm } from '@/features/tasks/CommentForm'
import type { Account } from '@/lib/session'

export function Answer({ taskId, member, onSettled }: { taskId: string; member: Account; onSettled?: () => void }) {
  return (
    <CommentForm
      taskId={taskId}
      purpose="answer"
      label={t('decisions.answer')}
      placeholder={t('decisions.answerPrompt', { name: member.name })}
      submitLabel={t('decisions.sendAnswer')}
      onSent={onSettled}
    />
  )
}
