import { AttachmentFields } from '@/features/files/FileChips'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { AccountFields, useSession } from '@/lib/session'

const Decisions = graphql(
  `
    query Decisions($brandId: ID!, $after: String) {
      decisions(brandId: $brandId, first: 20, after: $after) {
        nodes {
          id
          kind
          entryId
          createdAt
          member {
            id
            account {
              ...AccountFields
            }
          }
          comment {
            id
            body
            mentions {
              ...AccountFields
            }
          }
          task {
            id
            title
            card {
              entryId
              question
              report
              canRequeue
            }
            attachments {
              ...AttachmentFields
            }
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [AccountFields, AttachmentFields],
)

export type Decision = ResultOf<typeof Decisions>['decisions']['nodes'][number]

export const useDecisions = () => usePaged(Decisions, { brandId: useSession().brand.id }, (data) => data.decisions)
