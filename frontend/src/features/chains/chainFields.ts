import { graphql, type ResultOf } from '@/lib/api/graphql'
import { AccountFields } from '@/lib/session'

export const ChainFields = graphql(
  `
    fragment ChainFields on Chain {
      cost
      brakeAt
      braked
      tasks {
        id
        title
        status
        cost
        parent {
          id
        }
        assignee {
          ...AccountFields
        }
        card {
          state
          reason
          reasonCode
        }
      }
    }
  `,
  [AccountFields],
)
export type ChainTask = ResultOf<typeof ChainFields>['tasks'][number]

export const ConsultationFields = graphql(
  `
    fragment ConsultationFields on Consultation {
      question
      answer
      colleague {
        ...AccountFields
      }
      run {
        id
        state
        cost
        reason {
          text
        }
      }
    }
  `,
  [AccountFields],
)
export type Consultation = ResultOf<typeof ConsultationFields>
