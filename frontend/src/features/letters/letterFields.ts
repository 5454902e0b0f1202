import { AttachmentFields } from '@/features/files/FileChips'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { AccountFields } from '@/lib/session'

export const LetterFields = graphql(
  `
    fragment LetterFields on Letter {
      id
      state
      outgoing
      fromName
      fromAddress
      relay
      recipients
      replyTo
      subject
      text
      fullText
      leftOut
      failedDmarc
      problem
      bounce
      createdAt
      author {
        ...AccountFields
      }
      attachments {
        ...AttachmentFields
      }
      hold {
        code
        text
        sign
      }
    }
  `,
  [AccountFields, AttachmentFields],
)

export type Letter = ResultOf<typeof LetterFields>
