import { Badge, Text } from '@mantine/core'
import {
  IconCircle,
  IconCircleCheckFilled,
  IconCircleX,
  IconEyeCheck,
  IconLock,
  IconProgress,
} from '@tabler/icons-react'
import { t } from 'i18next'
import { StateBadge } from '@/features/work/StateBadge'
import type { TaskStatus } from '@/lib/api/graphql'
import { formatDay, isPast } from '@/lib/dates'
import type { ListedTask } from './useTasks'

const statusLooks = {
  OPEN: [IconCircle, 'gray'],
  IN_PROGRESS: [IconProgress, 'blue'],
  IN_REVIEW: [IconEyeCheck, 'iris'],
  DONE: [IconCircleCheckFilled, 'green'],
  CANCELLED: [IconCircleX, 'gray'],
} as const

/** It is `named` where no text beside it gives the status. */
export function StatusIcon({ status, named }: { status: TaskStatus; named?: boolean }) {
  const [Picture, tone] = statusLooks[status]
  const name = named ? { role: 'img', title: t(`tasks.status.${status}`) } : { 'aria-hidden': true }
  return <Picture size={17} color={`var(--mantine-color-${tone}-text)`} {...name} />
}

export const isClosed = (status: TaskStatus) => status === 'DONE' || status === 'CANCELLED'

/** How a member's work on an open task stands, unless the status says it already. */
export function TaskState({ task: { status, card } }: { task: Pick<ListedTask, 'status' | 'card'> }) {
  if (isClosed(status) || !card || card.state === 'DONE' || card.state === 'HANDED_OVER') return null
  return <StateBadge state={card.state} code={card.reasonCode} title={card.reason ?? undefined} />
}

/** What sets a task apart in a list. Defaults show nothing. */
export function TaskMarks({ task }: { task: ListedTask }) {
  const { priority, type, dueDate } = task
  const open = !isClosed(task.status)
  const late = open && !!dueDate && isPast(dueDate)
  return (
    <>
      <TaskState task={task} />
      {task.private && <IconLock size={14} role="img" title={t('tasks.field.private')} />}
      {open && priority !== 'NORMAL' && (
        <Badge color={priority === 'URGENT' ? 'red' : 'gray'} title={t('tasks.field.priority')}>
          {t(`tasks.priority.${priority}`)}
        </Badge>
      )}
      {type !== 'GENERAL' && <span>{t(`tasks.type.${type}`)}</span>}
      {open && dueDate && (
        <Text span inherit c={late ? 'red' : undefined}>
          {t(late ? 'tasks.overdue' : 'tasks.due', { day: formatDay(dueDate) })}
        </Text>
      )}
    </>
  )
}
