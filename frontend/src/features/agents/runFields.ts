import { graphql, type ResultOf } from '@/lib/api/graphql'
import { ActionFields } from './agentFields'

export const RunFields = graphql(
  `
    fragment AgentRunFields on AgentRun {
      id
      message
      answer
      state
      since
      cost
      reason {
        code
        text
      }
      steps {
        id
        tool
        detail
        failed
        action {
          ...ActionFields
        }
      }
    }
  `,
  [ActionFields],
)

export type Run = ResultOf<typeof RunFields>
