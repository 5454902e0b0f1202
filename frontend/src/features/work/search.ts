import { asText, oneOf } from '@/lib/address'
import type { WorkState } from '@/lib/api/graphql'
import { keysOf } from '@/lib/i18n/texts'
import { work } from './texts'

const openStates: WorkState[] = ['QUEUED', 'WORKING', 'WAITING_FOR_REPLY', 'WAITING_FOR_APPROVAL']

/** One state, or all in which work has not ended. */
export type StateFilter = WorkState | 'OPEN'
export const stateFilters: StateFilter[] = ['OPEN', ...keysOf(work.state)]
export const statesOf = (filter: StateFilter) => (filter === 'OPEN' ? openStates : [filter])

export const readWorkSearch = (search: Record<string, unknown>): { state?: StateFilter; member?: string } => ({
  state: oneOf(stateFilters, search.state),
  member: asText(search.member),
})
