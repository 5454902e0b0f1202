import { useQuery } from 'urql'
import { CalendarSection } from '@/features/calendar/CalendarSection'
import { ChooseAssistant } from '@/features/delegation/ChooseAssistant'
import { graphql } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { MailboxFields } from './mailboxFields'
import { MailboxSection } from './MailboxSection'

const MyMailboxes = graphql(
  `
    query MyMailboxes($brandId: ID!) {
      myMailboxes(brandId: $brandId) {
        ...MailboxFields
      }
      delegable(brandId: $brandId) {
        hasCalendar
      }
    }
  `,
  [MailboxFields],
)

export function MyMail() {
  const { brand, can } = useSession()
  const [{ data, error }] = useQuery({ query: MyMailboxes, variables: { brandId: brand.id } })
  const hasAny = !!data?.myMailboxes.length || data?.delegable.hasCalendar
  return (
    <>
      <MailboxSection whose="own" mailboxes={data?.myMailboxes} error={error} />
      <CalendarSection />
      {hasAny && can('TEAM_VIEW') && <ChooseAssistant />}
    </>
  )
}
