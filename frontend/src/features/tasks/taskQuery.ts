import { EffectFields } from '@/features/approvals/effectFields'
import { AttachmentFields } from '@/features/files/FileChips'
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
          ...EffectFields
        }
        card {
          ...CardFields
        }
      }
    }
  `,
  [AccountFields, AttachmentFields, CardFields, EffectFields],
)

export type Task = NonNullable<ResultOf<typeof TaskQuery>['task']>
