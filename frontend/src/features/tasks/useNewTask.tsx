import { t } from 'i18next'
import { lazy } from 'react'
import { useSession } from '@/lib/session'
import { openDialog } from '@/ui/dialogs'

const NewTaskForm = lazy(async () => ({ default: (await import('./NewTaskForm')).NewTaskForm }))

const open = (assigneeId?: string) => openDialog(t('tasks.new'), <NewTaskForm assigneeId={assigneeId} />, 680)

/** Opens the form for a new task. Undefined for a viewer who may not create one. */
export const useNewTask = () => (useSession().can('TASKS_EDIT') ? open : undefined)
