import { Badge, Group } from '@mantine/core'
import { t } from 'i18next'
import { StatusBadge } from '@/features/members/StatusBadge'
import { formatDay } from '@/lib/dates'
import { AccountName } from '@/ui/AccountName'
import { TextLink } from '@/ui/links'
import type { Entry } from './useDirectory'

/** The name, with a mark if they are not at work. A member's name leads to its profile. */
export function EntryName({ entry: { account, member, absentUntil } }: { entry: Entry }) {
  const name = <AccountName account={account} face={false} />
  return (
    <Group gap="2px 8px">
      {member ? (
        <TextLink to="/team/$memberId" params={{ memberId: member.id }} c="inherit" inherit miw={0}>
          {name}
        </TextLink>
      ) : (
        name
      )}
      {absentUntil && <Badge color="yellow">{t('people.absentUntil', { day: formatDay(absentUntil) })}</Badge>}
      {member && member.status !== 'ACTIVE' && <StatusBadge member={{ status: member.status, hold: null }} />}
    </Group>
  )
}
