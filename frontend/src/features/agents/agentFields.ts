import { useQuery } from 'urql'
import { ValueFields } from '@/features/approvals/effectFields'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { BudgetFields } from '@/ui/BudgetBar'

export const AgentFields = graphql(`
  fragment AgentFields on Agent {
    id
    name
    instructions
    level
    effectiveLevel
    abilities
  }
`)

export const ActionFields = graphql(
  `
    fragment ActionFields on AgentAction {
      id
      tool
      title
      approval
      state
      problem
      rationale
      confirmation
      createdAt
      amount {
        amount
        currency
      }
      fields {
        ...ValueFields
      }
      reasons {
        code
        text
      }
      task {
        id
        title
      }
    }
  `,
  [ValueFields],
)

const MyAgents = graphql(
  `
    query MyAgents($brandId: ID!) {
      agents(brandId: $brandId) {
        ...AgentFields
      }
      agentScope(brandId: $brandId) {
        abilities
        budget {
          ...BudgetFields
        }
      }
      agentChats(brandId: $brandId) {
        id
        title
        state
      }
    }
  `,
  [AgentFields, BudgetFields],
)

export type Agent = ResultOf<typeof AgentFields>
export type Action = ResultOf<typeof ActionFields>

export function useMyAgents() {
  const [result] = useQuery({ query: MyAgents, variables: { brandId: useSession().brand.id } })
  return result
}
