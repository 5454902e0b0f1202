import { graphql } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { AccountFields, useSession } from '@/lib/session'

const Colleagues = graphql(
  `
    query Colleagues($brandId: ID!, $after: String) {
      brand(id: $brandId) {
        id
        colleagues(first: 100, after: $after) {
          nodes {
            account {
              ...AccountFields
              runsOutside
            }
            jobTitle
            absentUntil
            addressable
            member {
              id
              hold {
                code
                text
              }
            }
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  `,
  [AccountFields],
)

/** Everyone in the brand, human or AI. `addressable` leaves out the members that the viewer may not give work. */
export function useColleagues() {
  const { brand } = useSession()
  const { data, error } = usePaged(Colleagues, { brandId: brand.id }, (data) => data.brand?.colleagues, { all: true })
  const all = data ?? []
  return {
    loaded: !!data,
    error,
    all,
    addressable: all.filter(({ addressable }) => addressable),
    find: (accountId: string | null | undefined) => all.find(({ account }) => account.id === accountId),
  }
}

export type Colleague = ReturnType<typeof useColleagues>['all'][number]
