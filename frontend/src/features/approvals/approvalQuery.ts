import { MeetingFields } from '@/features/calendar/meetingFields'
import { LetterFields } from '@/features/letters/letterFields'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { AccountFields } from '@/lib/session'
import { DeedFields, ValueFields } from './effectFields'
import { MailFields } from './mailFields'

/** All of an approval that can hold a mask. */
const ApprovalContents = graphql(
  `
    fragment ApprovalContents on Approval {
      state
      masked
      arguments
      rationale
      newRecipients
      fields {
        ...ValueFields
      }
      mail {
        ...MailFields
      }
      meeting {
        ...MeetingFields
      }
      record {
        title
        readAt
        fields {
          ...ValueFields
        }
      }
    }
  `,
  [MailFields, MeetingFields, ValueFields],
)

export const ApprovalQuery = graphql(
  `
    query Approval($id: ID!) {
      approval(id: $id) {
        ...ApprovalContents
        id
        effect
        classified
        tool
        title
        afterOutsideContent
        escalated
        expiresAt
        confirmation
        canAllowFromNowOn
        onBehalf
        notice
        answered {
          outgoing
          fromName
          fromAddress
          otherReplyTo
          failedDmarc
          subject
          text
          receivedAt
        }
        chatReply {
          place
          author
          outsiders
        }
        decidedAt
        rejectionReason
        fromNowOn
        createdAt
        amount {
          amount
          currency
        }
        reasons {
          code
          text
        }
        task {
          id
          title
          description
          status
          priority
          assignee {
            id
            name
          }
          ticket {
            id
            category {
              id
              name
            }
          }
        }
        letter {
          ...LetterFields
        }
        overtakenBy {
          ...LetterFields
        }
        request {
          id
          body
          author {
            ...AccountFields
          }
        }
        requester {
          ...AccountFields
        }
        member {
          id
          brand {
            id
          }
          account {
            ...AccountFields
          }
        }
        inCharge {
          ...AccountFields
        }
        decidedBy {
          ...AccountFields
        }
        changes {
          path
          label
          from
          to
        }
        execution {
          ...DeedFields
        }
      }
    }
  `,
  [AccountFields, ApprovalContents, DeedFields, LetterFields],
)

export const RevealApproval = graphql(
  `
    mutation RevealApproval($id: ID!) {
      revealApproval(id: $id) {
        ...ApprovalContents
      }
    }
  `,
  [ApprovalContents],
)

export type Approval = NonNullable<ResultOf<typeof ApprovalQuery>['approval']>
export type Contents = ResultOf<typeof ApprovalContents>
