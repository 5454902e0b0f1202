import { useQuery } from 'urql'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { AccountFields, useSession } from '@/lib/session'

const DeskQuery = graphql(
  `
    query Desk($brandId: ID!) {
      desk(brandId: $brandId) {
        id
        relays
        closeAfterDays
        dailyLimit
        canReply
        addresses
        categories {
          id
          name
          general
          clues
          pool {
            obstacle
            account {
              ...AccountFields
            }
          }
        }
      }
    }
  `,
  [AccountFields],
)

export type Desk = ResultOf<typeof DeskQuery>['desk']
export type Category = Desk['categories'][number]

export function useDesk() {
  const [{ data, error }] = useQuery({ query: DeskQuery, variables: { brandId: useSession().brand.id } })
  return { desk: data?.desk, error }
}
