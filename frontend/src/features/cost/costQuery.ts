import { graphql, type ResultOf } from '@/lib/api/graphql'
import { AccountFields } from '@/lib/session'
import { BudgetFields } from '@/ui/BudgetBar'

const SpendingFields = graphql(`
  fragment SpendingFields on Spending {
    cost
    calls
    promptTokens
    outputTokens
  }
`)
export type Spending = ResultOf<typeof SpendingFields>

export const CostQuery = graphql(
  `
    query Cost($brandId: ID!, $from: Date, $until: Date, $memberId: ID) {
      brand(id: $brandId) {
        id
        budget {
          ...BudgetFields
        }
      }
      costReport(brandId: $brandId, from: $from, until: $until, memberId: $memberId) {
        from
        until
        total {
          ...SpendingFields
        }
        byMember {
          ofAgents
          member {
            id
            status
            monthlyBudget
            account {
              ...AccountFields
            }
          }
          spending {
            ...SpendingFields
          }
        }
        byModel {
          modelId
          name
          removed
          spending {
            ...SpendingFields
          }
        }
        byUseCase {
          useCase
          spending {
            ...SpendingFields
          }
        }
      }
    }
  `,
  [AccountFields, BudgetFields, SpendingFields],
)

export type Report = ResultOf<typeof CostQuery>['costReport']
