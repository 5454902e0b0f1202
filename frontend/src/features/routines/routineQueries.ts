import { useParams } from '@tanstack/react-router'
import { useQuery, type RequestPolicy } from 'urql'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { AccountFields, useBrandOf, useSession } from '@/lib/session'

const RoutineQuery = graphql(
  `
    query Routine($id: ID!) {
      routine(id: $id) {
        id
        brandId
        name
        enabled
        canEdit
        memberId
        profileKey
        obstacle
        trigger
        url
        failures
        trouble {
          detail
          since
        }
        owner {
          ...AccountFields
        }
        member {
          id
          account {
            ...AccountFields
          }
        }
        task {
          title
          description
          type
          priority
          dueInDays
          reportTo
        }
        schedule {
          kind
          at
          days
          dayOfMonth
          everyHours
          cron
          timeZone
          quietFrom
          quietTo
          text
        }
        onEvent {
          kind
          taskTypes
          priorities
          statuses
          titleContains
          subtasks
          assignee {
            ...AccountFields
          }
        }
        onWebhook {
          proof
          header
          encoding
          prefix
          eventIdField
          conditions {
            field
            inHeader
            test
            value
          }
        }
      }
    }
  `,
  [AccountFields],
)

export const SetEnabled = graphql(`
  mutation SetRoutineEnabled($id: ID!, $enabled: Boolean!) {
    setRoutineEnabled(id: $id, enabled: $enabled) {
      id
    }
  }
`)

export type Routine = NonNullable<ResultOf<typeof RoutineQuery>['routine']>

/** The routine that the address names. */
export function useRoutine(requestPolicy?: RequestPolicy) {
  const { routineId = '' } = useParams({ strict: false })
  const [{ data, error }] = useQuery({ query: RoutineQuery, variables: { id: routineId }, requestPolicy })
  useBrandOf(data?.routine?.brandId)
  return { routine: data?.routine, error }
}

export function useMayAddRoutines() {
  const { can } = useSession()
  return can('TEAM_VIEW') && can('TEAM_ASSIGN') && can('TASKS_EDIT')
}
