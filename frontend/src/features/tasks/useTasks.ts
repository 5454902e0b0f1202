import { useQuery } from 'urql'
import { oneOf } from '@/lib/address'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { AccountFields, useSession } from '@/lib/session'
import { statuses } from './choices'
import { shownStatus, type TaskSearch } from './search'

const TaskList = graphql(
  `
    query TaskList(
      $brandId: ID!
      $status: TaskStatus
      $openOnly: Boolean
      $search: String
      $assigneeId: ID
      $type: TaskType
      $priority: Priority
      $first: Int
      $after: String
    ) {
      tasks(
        brandId: $brandId
        status: $status
        openOnly: $openOnly
        search: $search
        assigneeId: $assigneeId
        type: $type
        priority: $priority
        first: $first
        after: $after
      ) {
        nodes {
          id
          title
          status
          type
          priority
          dueDate
          private
          assignee {
            ...AccountFields
          }
          card {
            state
            reason
            reasonCode
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [AccountFields],
)

const TaskTotal = graphql(`
  query TaskTotal(
    $brandId: ID!
    $status: TaskStatus
    $openOnly: Boolean
    $assigneeId: ID
    $type: TaskType
    $priority: Priority
  ) {
    tasks(
      brandId: $brandId
      status: $status
      openOnly: $openOnly
      assigneeId: $assigneeId
      type: $type
      priority: $priority
      first: 0
    ) {
      totalCount
    }
  }
`)

export type ListedTask = ResultOf<typeof TaskList>['tasks']['nodes'][number]

function useFilter(search: TaskSearch) {
  const { assignee, type, priority } = search
  const status = shownStatus(search)
  return {
    brandId: useSession().brand.id,
    status: oneOf(statuses, status),
    openOnly: status === 'active',
    assigneeId: assignee,
    type,
    priority,
  }
}

export function useTasks(search: TaskSearch, first = 50) {
  return usePaged(TaskList, { ...useFilter(search), search: search.q, first }, (data) => data.tasks)
}

/** Counting takes longer as tasks pile up, so rows never wait for it. A search has a total once all of it is shown. */
export function useTaskTotal(search: TaskSearch, { data, hasMore }: ReturnType<typeof useTasks>) {
  const counts = hasMore && !search.q
  const [counted] = useQuery({ query: TaskTotal, variables: useFilter(search), pause: !counts })
  if (counts) return counted.data?.tasks.totalCount
  return hasMore ? undefined : data?.length
}
