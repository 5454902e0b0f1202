import { asText } from '@/lib/address'
import { readPeriod, type Period } from '@/lib/period'

export const readCostSearch = (search: Record<string, unknown>): Period & { member?: string } => ({
  member: asText(search.member),
  ...readPeriod(search),
})
