import { EffectFields } from '@/features/approvals/effectFields'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { AccountFields } from '@/lib/session'

export const CardFields = graphql(
  `
    fragment CardFields on TaskCard {
      entryId
      state
      since
      reason
      reasonCode
      question
      report
      cost
      costIsSelfReported
      modelCalls
      canStop
      canRequeue
      member {
        id
        account {
          ...AccountFields
        }
      }
      waitingEffect {
        ...EffectFields
      }
      lastStep {
        id
        tool
        arguments
        open
        failed
        reasoning
      }
    }
  `,
  [AccountFields, EffectFields],
)

export type Card = ResultOf<typeof CardFields>
