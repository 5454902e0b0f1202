import { graphql, type ResultOf } from '@/lib/api/graphql'

export const TicketQuery = graphql(`
  query Ticket($id: ID!) {
    ticket(id: $id) {
      id
      number
      stage
      name
      address
      waitingSince
      answeredAt
      failedDmarc
      createdAt
      category {
        id
        name
      }
    }
  }
`)

export const UpdateTicket = graphql(`
  mutation UpdateTicket($id: ID!, $input: TicketChanges!) {
    updateTicket(id: $id, input: $input) {
      id
    }
  }
`)

export type Ticket = NonNullable<ResultOf<typeof TicketQuery>['ticket']>
