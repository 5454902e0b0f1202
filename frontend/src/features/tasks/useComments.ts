import { graphql, type ResultOf } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { AccountFields } from '@/lib/session'

const Comments = graphql(
  `
    query Comments($id: ID!, $after: String) {
      task(id: $id) {
        id
        comments(first: 100, after: $after) {
          nodes {
            id
            kind
            body
            byAgent
            createdAt
            author {
              ...AccountFields
            }
            mentions {
              ...AccountFields
            }
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  `,
  [AccountFields],
)

export type Comment = NonNullable<ResultOf<typeof Comments>['task']>['comments']['nodes'][number]

export const useComments = (id: string) => usePaged(Comments, { id }, (data) => data.task?.comments, { all: true })
