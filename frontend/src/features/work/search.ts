import { asText, oneOf } from '@/lib/address'
import type { WorkState } from '@/lib/api/graphql'
import { keysOf } from '@/lib/i18n/texts'
import { work } from './texts'

export const workStates = keysOf(work.state)

export const readWorkSearch = (search: Record<string, unknown>): { state?: WorkState; member?: string } => ({
  state: oneOf(workStates, search.state),
  member: asText(search.member),
})
