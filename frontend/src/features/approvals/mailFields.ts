import { AttachmentFields } from '@/features/files/FileChips'
import { graphql, type ResultOf } from '@/lib/api/graphql'

export const MailFields = graphql(
  `
    fragment MailFields on MailPreview {
      from
      fixed
      to
      cc
      subject
      body
      notice
      attachments {
        ...AttachmentFields
      }
    }
  `,
  [AttachmentFields],
)

export type Mail = ResultOf<typeof MailFields>
