import { readWorkSearch, type StateFilter } from '@/features/work/search'
import { asText, oneOf } from '@/lib/address'
import { keysOf } from '@/lib/i18n/texts'
import { members } from './texts'

export const profileTabs = keysOf(members.tabs)

export const readHireSearch = (
  search: Record<string, unknown>,
): { profile?: string; template?: string; from?: 'draft' | 'scratch' } => ({
  profile: asText(search.profile),
  template: asText(search.template),
  from: oneOf(['draft', 'scratch'], search.from),
})

export const readProfileSearch = (
  search: Record<string, unknown>,
): { tab?: (typeof profileTabs)[number]; state?: StateFilter; watch?: string } => ({
  tab: oneOf(profileTabs, search.tab),
  watch: asText(search.watch),
  state: readWorkSearch(search).state,
})
