import { asText } from '@/lib/address'

type Redirect = Partial<Record<'state' | 'code' | 'iss' | 'error' | 'error_description', string>>

export const readConsentSearch = (search: Record<string, unknown>): Redirect => ({
  state: asText(search.state),
  code: asText(search.code),
  iss: asText(search.iss),
  error: asText(search.error),
  error_description: asText(search.error_description),
})
