import { graphql, type ResultOf } from '@/lib/api/graphql'

export const LoginFields = graphql(`
  fragment LoginFields on Login {
    id
    kind
    name
    needsConsent
  }
`)

export type Login = ResultOf<typeof LoginFields>

export const blankLogin = {
  /** Empty keeps the login that is stored. */
  login: '' as Login['kind'] | '',
  secret: '',
  username: '',
  header: '',
  clientId: '',
  authorizationUrl: '',
  tokenUrl: '',
  scopes: '',
}

export type LoginValues = typeof blankLogin

export const loginInput = ({
  login,
  secret,
  username,
  header,
  clientId,
  authorizationUrl,
  tokenUrl,
  scopes,
}: LoginValues) =>
  login ? { kind: login, secret, username, header, clientId, authorizationUrl, tokenUrl, scopes } : null
