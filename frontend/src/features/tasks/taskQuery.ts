import { DeedFields } from '@/features/approvals/effectFields'
import { AttachmentFields } from '@/features/files/FileChips'
import { RemarkFields } from '@/features/ratings/verdictFields'
import { CardFields } from '@/features/work/cardFields'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { AccountFields } from '@/lib/session'

export const TaskQuery = graphql(
  `
    query Task($id: ID!) {
      task(id: $id) {
        id
        title
        description
        status
        type
        priority
        dueDate
        private
        createdAt
        updatedAt
        brand {
          id
        }
        creator {
          ...AccountFields
        }
        assignee {
          ...AccountFields
        }
        watchers {
          ...AccountFields
        }
        attachments {
          ...AttachmentFields
        }
        customer {
          name
          addresses
        }
        payAllowedBy {
          ...AccountFields
        }
        effects {
          ...DeedFields
        }
        card {
          ...CardFields
          canRate
          ratings {
            ...RemarkFields
          }
        }
      }
    }
  `,
  [AccountFields, AttachmentFields, CardFields, DeedFields, RemarkFields],
)

export type Task = NonNullable<ResultOf<typeof TaskQuery>['task']>
