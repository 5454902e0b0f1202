import { LoginFields } from '@/features/logins/login'
import { graphql, type ResultOf } from '@/lib/api/graphql'

export const MailboxFields = graphql(
  `
    fragment MailboxFields on Mailbox {
      id
      address
      host
      port
      security
      signIn
      username
      readsFrom
      polled
      importing
      checkedAt
      smtp {
        host
        port
        security
      }
      login {
        ...LoginFields
      }
      trouble {
        detail
        since
      }
    }
  `,
  [LoginFields],
)

export type Mailbox = ResultOf<typeof MailboxFields>

export const TestMailbox = graphql(`
  mutation TestMailbox($id: ID!) {
    testMailbox(id: $id) {
      works
      text
      folders
    }
  }
`)
