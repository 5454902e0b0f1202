import { asText, oneOf } from '@/lib/address'

export const readAuditSearch = (search: Record<string, unknown>): { actor?: string; subject?: string; by?: 'ai' } => ({
  actor: asText(search.actor),
  subject: asText(search.subject),
  by: oneOf(['ai'], search.by),
})
