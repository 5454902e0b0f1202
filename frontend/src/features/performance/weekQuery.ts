import { graphql, type ResultOf } from '@/lib/api/graphql'
import { AccountFields } from '@/lib/session'
import { FigureFields } from './figureFields'

export const TeamWeekQuery = graphql(
  `
    query TeamWeek($brandId: ID!) {
      teamWeek(brandId: $brandId) {
        member {
          id
          jobTitle
          account {
            ...AccountFields
          }
        }
        figures {
          ...FigureFields
        }
        tasks {
          id
          title
          status
        }
        milestones {
          id
          kind
          text
          createdAt
        }
      }
    }
  `,
  [AccountFields, FigureFields],
)

export type Week = ResultOf<typeof TeamWeekQuery>['teamWeek'][number]
