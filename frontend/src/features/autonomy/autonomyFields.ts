import { EffectFields, ValueFields } from '@/features/approvals/effectFields'
import { MailFields } from '@/features/approvals/mailFields'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { AccountFields } from '@/lib/session'

export const ProposalFields = graphql(
  `
    fragment ProposalFields on PromotionProposal {
      id
      title
      question
      safeguards
      createdAt
      evidence {
        text
        deciders {
          count
          person {
            ...AccountFields
          }
        }
      }
    }
  `,
  [AccountFields],
)

export const SpotCheckFields = graphql(
  `
    fragment SpotCheckFields on SpotCheck {
      id
      report
      mail {
        ...MailFields
      }
      effect {
        ...EffectFields
        fields {
          ...ValueFields
        }
      }
    }
  `,
  [EffectFields, MailFields, ValueFields],
)

export type Proposal = ResultOf<typeof ProposalFields>
export type SpotCheck = ResultOf<typeof SpotCheckFields>

/** As much of a member as a decision about it needs. */
export interface Named {
  id: string
  account: { name: string }
}
