import { t } from 'i18next'
import { priorityOptions, statusOptions } from '@/features/tasks/choices'
import type { Field } from './effectFields'

/** A member's change to a ticket holds the API's codes, which people read as words. */
export const isSteering = ({ tool }: { tool?: string }) => tool === 'update_ticket'

/** So does the status that it sets on another task. */
export const setsStatus = ({ tool }: { tool?: string }) => tool === 'set_task_status'

/** A member cannot close a ticket, and so neither can a change to its proposal. */
export function steeringChoices(path: string) {
  if (path === 'status') return statusOptions().filter(({ value }) => value !== 'DONE' && value !== 'CANCELLED')
  return path === 'priority' ? priorityOptions() : undefined
}

export const steeringWords = (text: string) =>
  text.replace(
    /\b[A-Z_]{3,}\b/g,
    (code) => [...statusOptions(), ...priorityOptions()].find(({ value }) => value === code)?.label ?? code,
  )

export function steeringLabel({ path, label }: Pick<Field, 'path' | 'label'>) {
  const known = (['status', 'priority', 'category', 'assignee'] as const).find((name) => name === path)
  return known ? t(`tasks.field.${known}`) : label
}
