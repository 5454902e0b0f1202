import { t } from 'i18next'
import { keysOf } from '@/lib/i18n/texts'
import { tasks } from './texts'

export const statuses = keysOf(tasks.status)
export const types = keysOf(tasks.type)
export const priorities = keysOf(tasks.priority)

export const statusOptions = () => statuses.map((value) => ({ value, label: t(`tasks.status.${value}`) }))
export const typeOptions = () => types.map((value) => ({ value, label: t(`tasks.type.${value}`) }))
export const priorityOptions = () => priorities.map((value) => ({ value, label: t(`tasks.priority.${value}`) }))
