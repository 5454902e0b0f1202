import { graphql, type ResultOf } from '@/lib/api/graphql'
import { AccountFields } from '@/lib/session'

export const LessonFields = graphql(
  `
    fragment LessonFields on Lesson {
      id
      isExample
      text
      appliesTo
      taskType
      customerName
      state
      doubt
      confirmations
      lastUsedAt
      proposedAs
      adopted
      createdAt
      proposer {
        ...AccountFields
      }
      origin {
        id
        kind
        remark
        person {
          ...AccountFields
        }
        task {
          id
          title
        }
      }
      contradicts {
        id
        text
      }
      since {
        tasks
        approving
        objections
      }
    }
  `,
  [AccountFields],
)

export type Lesson = ResultOf<typeof LessonFields>
