import { graphql, type ResultOf } from '@/lib/api/graphql'

export const ChatThreadFields = graphql(`
  fragment ChatThreadFields on ChatThread {
    provider
    reach
    room
    barred
    replies {
      id
      state
      reason
      approvalId
      canRetry
    }
  }
`)

export type ChatThread = ResultOf<typeof ChatThreadFields>
