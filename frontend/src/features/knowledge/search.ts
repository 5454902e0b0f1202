import { asText, oneOf } from '@/lib/address'

const lists = ['articles', 'facts', 'drafts'] as const

export type KnowledgeSearch = { show?: (typeof lists)[number]; q?: string }

export const readKnowledgeSearch = (search: Record<string, unknown>): KnowledgeSearch => ({
  show: oneOf(lists, search.show),
  q: asText(search.q),
})

export const readNewArticleSearch = (search: Record<string, unknown>): { kind?: 'FACT' } => ({
  kind: oneOf(['FACT'], search.kind),
})
