import { LoginFields } from '@/features/logins/login'
import { graphql, type ResultOf } from '@/lib/api/graphql'

export const CalendarQuery = graphql(
  `
    query MyCalendar($brandId: ID!) {
      myCalendar(brandId: $brandId) {
        id
        kind
        name
        url
        username
        timeZone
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

export type Calendar = NonNullable<ResultOf<typeof CalendarQuery>['myCalendar']>
