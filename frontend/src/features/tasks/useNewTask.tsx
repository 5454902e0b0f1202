import { t } from 'i18next'
import { useEffect } from 'react'
import { useSession } from '@/lib/session'
import { openDialog } from '@/ui/dialogs'

const load = () => import('./NewTaskForm')

async function open(assigneeId?: string) {
  const { NewTaskForm } = await load()
  openDialog(t('tasks.new'), <NewTaskForm assigneeId={assigneeId} />, 680)
}

export async function openSubtaskForm(parent: { id: string; title: string }) {
  const { NewTaskForm } = await load()
  openDialog(t('chains.newSubtask'), <NewTaskForm parent={parent} />, 680)
}

/** Opens the form for a new task. Undefined for a viewer who may not create one. */
export function useNewTask() {
  const allowed = useSession().can('TASKS_EDIT')
  // Loaded after the page but ahead of use, because people start typing right after pressing "c".
  useEffect(() => {
    if (!allowed) return
    const timer = setTimeout(load, 500)
    return () => clearTimeout(timer)
  }, [allowed])
  return allowed ? open : undefined
}
