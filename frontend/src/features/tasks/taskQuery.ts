import { DeedFields } from '@/features/approvals/effectFields'
import { ChainFields, ConsultationFields } from '@/features/chains/chainFields'
import { ChatThreadFields } from '@/features/chats/threadFields'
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
        confided
        canChangePrivacy
        createdAt
        updatedAt
        brand {
          id
        }
        ticket {
          id
        }
        creator {
          ...AccountFields
        }
        assignee {
          ...AccountFields
        }
        requester {
          ...AccountFields
        }
        parent {
          id
          title
          status
        }
        blockedBy {
          id
          title
          status
        }
        chain {
          ...ChainFields
        }
        message {
          id
          threadId
          channel {
            id
            name
          }
        }
        chat {
          ...ChatThreadFields
        }
        routine {
          id
          name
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
          consultations {
            ...ConsultationFields
          }
          ratings {
            ...RemarkFields
          }
        }
      }
    }
  `,
  [
    AccountFields,
    AttachmentFields,
    CardFields,
    ChainFields,
    ChatThreadFields,
    ConsultationFields,
    DeedFields,
    RemarkFields,
  ],
)

export type Task = NonNullable<ResultOf<typeof TaskQuery>['task']>
