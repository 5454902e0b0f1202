import { t } from 'i18next'
import { ReturnForm } from '@/features/decisions/Review'
import type { TaskStatus } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { isClosed } from './marks'
import { SetStatus } from './operations'

interface Movable {
  id: string
  status: TaskStatus
  assignee: { isAI: boolean } | null
}

/** Changes a task's status. Sending a member's result back first asks what should change. */
export function useMove() {
  const [setStatus] = useAction(SetStatus)
  return (task: Movable, status: TaskStatus) => {
    if (status === task.status) return
    if (task.status === 'IN_REVIEW' && task.assignee?.isAI && !isClosed(status)) {
      openDialog(t('decisions.returnTitle'), <ReturnForm taskId={task.id} status={status} onClose={closeDialog} />)
    } else {
      void setStatus({ id: task.id, status })
    }
  }
}
