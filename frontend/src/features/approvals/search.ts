import { oneOf } from '@/lib/address'
import { keysOf } from '@/lib/i18n/texts'
import { approvals } from './texts'

export const decidedStates = keysOf(approvals.state)

export const readHistorySearch = (search: Record<string, unknown>): { state?: (typeof decidedStates)[number] } => ({
  state: oneOf(decidedStates, search.state),
})
