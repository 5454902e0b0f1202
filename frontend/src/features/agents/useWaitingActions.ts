import { graphql } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { useSession } from '@/lib/session'
import { ActionFields } from './agentFields'

const WaitingActions = graphql(
  `
    query WaitingActions($brandId: ID!, $after: String) {
      agentActions(brandId: $brandId, first: 30, after: $after) {
        totalCount
        nodes {
          ...ActionFields
          chat {
            id
            title
            agent {
              id
              name
            }
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [ActionFields],
)

export const useWaitingActions = () =>
  usePaged(WaitingActions, { brandId: useSession().brand.id }, (data) => data.agentActions)
