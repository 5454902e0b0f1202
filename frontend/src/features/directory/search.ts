import { asText, oneOf } from '@/lib/address'

export const readDirectorySearch = (search: Record<string, unknown>): { q?: string; kind?: 'people' | 'ai' } => ({
  q: asText(search.q),
  kind: oneOf(['people', 'ai'], search.kind),
})
