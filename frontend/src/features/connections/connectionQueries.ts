import { useQuery } from 'urql'
import { LoginFields } from '@/features/logins/login'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'

const Connections = graphql(`
  query Connections($brandId: ID!) {
    integrations(brandId: $brandId) {
      id
      name
      key
      kind
      baseUrl
      command
      operationCount
      unclassifiedCount
      login {
        id
        needsConsent
      }
      trouble {
        since
      }
    }
  }
`)

export function useConnections() {
  const [{ data, error }] = useQuery({ query: Connections, variables: { brandId: useSession().brand.id } })
  return { connections: data?.integrations, error }
}

export type ListedConnection = ResultOf<typeof Connections>['integrations'][number]

export const ConnectionQuery = graphql(
  `
    query Connection($id: ID!) {
      integration(id: $id) {
        id
        name
        key
        kind
        baseUrl
        command
        documentUrl
        modules
        warnings
        operationCount
        unclassifiedCount
        login {
          ...LoginFields
        }
        trouble {
          detail
          since
        }
        dependents {
          members
          waitingSteps
        }
      }
    }
  `,
  [LoginFields],
)

export type Connection = NonNullable<ResultOf<typeof ConnectionQuery>['integration']>
