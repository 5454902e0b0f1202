import { graphql, type ResultOf } from '@/lib/api/graphql'
import { AccountFields } from '@/lib/session'

export const WatchesQuery = graphql(
  `
    query Watches($memberId: ID!) {
      member(id: $memberId) {
        id
        watches {
          id
          name
          title
          sourceType
          source
          arguments
          criteria
          cooldownHours
          rhythm
          weekday
          timeOfDay
          target
          paused
          resting
          checking
          checkedAt
          outcome
          problem
          nextCheckAt
          canEdit
          owner {
            ...AccountFields
          }
          threshold {
            field
            above
            value
          }
          channel {
            id
            name
          }
          lastFinding {
            id
            summary
            link
            seenAt
          }
        }
      }
    }
  `,
  [AccountFields],
)
export type Watch = NonNullable<ResultOf<typeof WatchesQuery>['member']>['watches'][number]

export const FindingFields = graphql(`
  fragment FindingFields on Finding {
    id
    summary
    link
    evidence
    previousEvidence
    seenAt
    state
    snoozedUntil
    remark
    person {
      id
      name
    }
    task {
      id
    }
    channel {
      id
    }
    watch {
      id
      title
      canEdit
    }
  }
`)
export type Finding = ResultOf<typeof FindingFields>
