import { oneOf } from '@/lib/address'
import { keysOf } from '@/lib/i18n/texts'
import { decisions } from './texts'

export const decisionKinds = keysOf(decisions.kinds)
export type DecisionKind = (typeof decisionKinds)[number]

export const readDecisionSearch = (search: Record<string, unknown>): { kind?: DecisionKind; from?: 'agents' } => ({
  from: oneOf(['agents'], search.from),
  kind: oneOf(decisionKinds, search.kind),
})
