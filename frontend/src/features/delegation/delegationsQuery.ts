import { graphql, type ResultOf } from '@/lib/api/graphql'
import { AccountFields } from '@/lib/session'

export const DelegationsQuery = graphql(
  `
    query Delegations($brandId: ID!, $memberId: ID!) {
      delegations(memberId: $memberId) {
        id
        createdAt
        revokedAt
        mailboxCount
        calendar
        person {
          ...AccountFields
        }
        revoker {
          id
          name
        }
        details {
          mailboxIds
          privateFolders
          privateSenders
          mailsInView
        }
      }
      delegable(brandId: $brandId) {
        hasCalendar
        mailboxes {
          id
          address
          trouble {
            detail
          }
          login {
            id
            needsConsent
          }
        }
      }
    }
  `,
  [AccountFields],
)

export type Delegation = ResultOf<typeof DelegationsQuery>['delegations'][number]
export type Delegable = ResultOf<typeof DelegationsQuery>['delegable']
