import { t } from 'i18next'
import type { Field } from '@/features/approvals/effectFields'
import { steeringWords } from '@/features/approvals/steering'
import { formatDay } from '@/lib/dates'
import type { Action } from './agentFields'

const order = [
  'task',
  'title',
  'status',
  'assignee',
  'priority',
  'dueDate',
  'private',
  'description',
  'comment',
] as const

/** A change to a task in words, with what it replaces. An operation's fields stay as the system names them. */
export function shownFields({ tool, fields }: Action): Field[] {
  if (tool.includes(':') || !fields.length) return fields
  const find = (path: string) => fields.find((field) => field.path === path)
  const valueOf = (path: string) => find(path)?.value ?? t('agents.nobody')
  return order.flatMap((path) => {
    const label = path === 'task' || path === 'comment' ? t(`agents.field.${path}`) : t(`tasks.field.${path}`)
    if (path === 'assignee' && tool === 'assign_task')
      return { path, label, kind: 'TEXT', masked: false, value: `${valueOf('formerAssignee')} → ${valueOf(path)}` }
    const field = find(path)
    if (!field || (path === 'private' && field.value === 'false')) return []
    const words: Partial<Record<typeof path, () => string>> = {
      status: () => steeringWords(`${valueOf('formerStatus')} → ${field.value}`),
      priority: () => steeringWords(field.value),
      dueDate: () => formatDay(field.value),
    }
    return { ...field, label, value: words[path]?.() ?? field.value }
  })
}
