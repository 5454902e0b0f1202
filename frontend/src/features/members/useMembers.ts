import { graphql } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { AccountFields, useSession } from '@/lib/session'

const Members = graphql(
  `
    query Members($brandId: ID!, $includeArchived: Boolean, $after: String) {
      members(brandId: $brandId, includeArchived: $includeArchived, after: $after) {
        nodes {
          id
          status
          jobTitle
          queueLength
          doneThisMonth
          costThisMonth
          monthlyBudget
          hold {
            code
            text
          }
          team {
            id
            name
          }
          account {
            ...AccountFields
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [AccountFields],
)

export const useMembers = (includeArchived = false) =>
  usePaged(Members, { brandId: useSession().brand.id, includeArchived }, (data) => data.members, { all: true })
