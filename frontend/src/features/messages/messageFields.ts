import { graphql, type ResultOf } from '@/lib/api/graphql'
import { AccountFields } from '@/lib/session'

export const MessageFields = graphql(
  `
    fragment MessageFields on Message {
      id
      threadId
      body
      createdAt
      replyCount
      lastReplyId
      author {
        ...AccountFields
      }
      mentions {
        ...AccountFields
      }
      run {
        id
        cost
      }
      tasks {
        id
        title
        status
        private
        canChangePrivacy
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
export type Message = ResultOf<typeof MessageFields>
