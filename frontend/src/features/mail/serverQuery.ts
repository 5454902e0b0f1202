import { LoginFields } from '@/features/logins/login'
import { graphql, type ResultOf } from '@/lib/api/graphql'

export const MailServerQuery = graphql(
  `
    query MailServer($brandId: ID!) {
      mailServer(brandId: $brandId) {
        id
        host
        port
        security
        signIn
        username
        fromAddress
        linkOrigin
        login {
          ...LoginFields
        }
        trouble {
          detail
          since
        }
      }
    }
  `,
  [LoginFields],
)

export type MailServer = NonNullable<ResultOf<typeof MailServerQuery>['mailServer']>
