import { Badge } from '@mantine/core'
import { t } from 'i18next'
import { StatusBadge } from '@/features/members/StatusBadge'
import { formatDay } from '@/lib/dates'
import { AccountName } from '@/ui/AccountName'
import { TextLink } from '@/ui/links'
import type { Entry } from './useDirectory'

/** A member's name leads to its profile. */
export function EntryName({ entry: { account, member } }: { entry: Entry }) {
  const name = <AccountName account={account} face={false} />
  if (!member) return name
  return (
    <TextLink to="/team/$memberId" params={{ memberId: member.id }} c="inherit" inherit>
      {name}
    </TextLink>
  )
}

/** Says so if they are not at work. */
export function Away({ entry: { absentUntil, member } }: { entry: Entry }) {
  if (absentUntil) return <Badge color="yellow">{t('people.absentUntil', { day: formatDay(absentUntil) })}</Badge>
  return member && member.status !== 'ACTIVE' && <StatusBadge member={{ status: member.status, hold: null }} />
}
