import { useQuery } from 'urql'
import { DeskSteps } from '@/features/tickets/DeskSteps'
import { graphql } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { MailboxFields } from './mailboxFields'
import { MailboxSection } from './MailboxSection'

const DeskMailboxesQuery = graphql(
  `
    query DeskMailboxes($brandId: ID!) {
      deskMailboxes(brandId: $brandId) {
        ...MailboxFields
      }
    }
  `,
  [MailboxFields],
)

export function DeskMailboxes() {
  const { brand, can } = useSession()
  const [{ data, error }] = useQuery({ query: DeskMailboxesQuery, variables: { brandId: brand.id } })
  return (
    <>
      <MailboxSection whose="desk" mailboxes={data?.deskMailboxes} error={error} />
      {!!data?.deskMailboxes.length && can('TASKS_VIEW') && <DeskSteps />}
    </>
  )
}
