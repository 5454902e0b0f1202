import { asText, oneOf } from '@/lib/address'

export interface OperationSearch {
  q?: string
  show?: 'unclassified'
  operation?: string
}

export const readOperationSearch = (search: Record<string, unknown>): OperationSearch => ({
  q: asText(search.q),
  show: oneOf(['unclassified'], search.show),
  operation: asText(search.operation),
})
