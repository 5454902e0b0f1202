import { asText, oneOf } from '@/lib/address'
import type { Priority, TaskStatus, TaskType } from '@/lib/api/graphql'
import { priorities, statuses, types } from './choices'

export interface TaskSearch {
  view?: 'board'
  q?: string
  status?: TaskStatus | 'active' | 'all'
  assignee?: string
  type?: TaskType
  priority?: Priority
}

export const readTaskSearch = (search: Record<string, unknown>): TaskSearch => ({
  view: oneOf(['board'], search.view),
  q: asText(search.q),
  status: oneOf([...statuses, 'active', 'all'], search.status),
  assignee: asText(search.assignee),
  type: oneOf(types, search.type),
  priority: oneOf(priorities, search.priority),
})

/** The list shows unfinished tasks, but a search looks at all of them. */
export const shownStatus = ({ status, q }: TaskSearch) => status ?? (q ? 'all' : 'active')
