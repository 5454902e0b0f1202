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
        totalCount
      }
    }
  `,
  [AccountFields],
)

export type ListedTask = ResultOf<typeof TaskList>['tasks']['nodes'][number]

export function useTasks(search: TaskSearch, first = 50) {
  const { q, assignee, type, priority } = search
  const status = shownStatus(search)
  const brandId = useSession().brand.id
  const filter = {
    status: oneOf(statuses, status),
    openOnly: status === 'active',
    search: q,
    assigneeId: assignee,
    type,
    priority,
  }
  return usePaged(TaskList, { brandId, first, ...filter }, (data) => data.tasks)
}
