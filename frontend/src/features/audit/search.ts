import { asText, oneOf } from '@/lib/address'
import { readPeriod, type Period } from '@/lib/period'

export const actorKinds = { person: 'PERSON', ai: 'AI', system: 'SYSTEM' } as const

export interface AuditSearch extends Period {
  actor?: string
  subject?: string
  by?: keyof typeof actorKinds
  action?: string
  q?: string
}

export const readAuditSearch = (search: Record<string, unknown>): AuditSearch => ({
  actor: asText(search.actor),
  subject: asText(search.subject),
  by: oneOf(['person', 'ai', 'system'], search.by),
  action: asText(search.action),
  q: asText(search.q),
  ...readPeriod(search),
})
