import { useQuery } from 'urql'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { AccountFields, useSession } from '@/lib/session'
import type { TicketSearch } from './search'

const TicketList = graphql(
  `
    query TicketList($brandId: ID!, $filter: TicketFilter, $first: Int, $after: String) {
      tickets(brandId: $brandId, filter: $filter, first: $first, after: $after) {
        nodes {
          id
          number
          stage
          name
          address
          waitingSince
          answeredAt
          createdAt
          category {
            id
            name
            general
          }
          task {
            id
            title
            status
            priority
            assignee {
              ...AccountFields
            }
            card {
              state
              reason
              reasonCode
            }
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

const TicketCounts = graphql(`
  query TicketCounts(
    $brandId: ID!
    $open: TicketFilter
    $answered: TicketFilter
    $closed: TicketFilter
    $held: Boolean!
  ) {
    NEEDS_ANSWER: tickets(brandId: $brandId, filter: $open, first: 1) {
      totalCount
    }
    ANSWERED: tickets(brandId: $brandId, filter: $answered, first: 1) {
      totalCount
    }
    CLOSED: tickets(brandId: $brandId, filter: $closed, first: 1) {
      totalCount
    }
    heldMail(brandId: $brandId, first: 1) @include(if: $held) {
      totalCount
    }
  }
`)

export type ListedTicket = ResultOf<typeof TicketList>['tickets']['nodes'][number]
export type Stage = ListedTicket['stage']

/** Releasing a mail, or taking a request down, gives the AI team work. */
export function useMayTakeIn() {
  const { can } = useSession()
  return can('TASKS_EDIT') && can('TEAM_ASSIGN')
}

function useFilter({ q, who, category, from }: TicketSearch) {
  const { viewer } = useSession()
  const assigneeId = who === 'me' ? viewer.id : undefined
  return (stage?: Stage) => ({
    stage,
    assigneeId,
    unassigned: who === 'nobody',
    search: q,
    categoryId: category,
    address: from,
  })
}

export function useTickets(search: TicketSearch, stage?: Stage, first = 50) {
  const variables = { brandId: useSession().brand.id, filter: useFilter(search)(stage), first }
  return usePaged(TicketList, variables, (data) => data.tickets)
}

/** The tabs count with the filters, so that a search shows at which stage its matches are. */
export function useTicketCounts(search: TicketSearch) {
  const at = useFilter(search)
  const filters = { open: at('NEEDS_ANSWER'), answered: at('ANSWERED'), closed: at('CLOSED') }
  const variables = { brandId: useSession().brand.id, held: useMayTakeIn(), ...filters }
  return useQuery({ query: TicketCounts, variables })[0].data
}
