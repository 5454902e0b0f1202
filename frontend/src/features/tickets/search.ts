import { asText, oneOf } from '@/lib/address'

export interface TicketSearch {
  tab?: 'answered' | 'closed' | 'held'
  q?: string
  who?: 'me' | 'nobody'
  category?: string
  from?: string
}

export const readTicketSearch = (search: Record<string, unknown>): TicketSearch => ({
  tab: oneOf(['answered', 'closed', 'held'], search.tab),
  q: asText(search.q),
  who: oneOf(['me', 'nobody'], search.who),
  category: asText(search.category),
  from: asText(search.from),
})
