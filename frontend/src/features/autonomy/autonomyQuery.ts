import { graphql, type ResultOf } from '@/lib/api/graphql'
import { ProposalFields } from './autonomyFields'

export const AutonomyQuery = graphql(
  `
    query Autonomy($id: ID!) {
      member(id: $id) {
        id
        autoPromotion
        promotionProposals {
          ...ProposalFields
        }
        trackRecord {
          effect
          tool
          title
          permission
          approved
          changed
          rejected
          accepted
          returned
          ratedGood
          ratedBad
          corrected
          onItsOwn
          checkedFine
          objected
          streak
          streakNeeded
          spotCheckPercent
          cases
          casesAllowed
        }
      }
    }
  `,
  [ProposalFields],
)

export type Area = NonNullable<ResultOf<typeof AutonomyQuery>['member']>['trackRecord'][number]
