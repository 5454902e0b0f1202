import { Switch, Text } from '@mantine/core'
import { IconUsers } from '@tabler/icons-react'
import { useNavigate, useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { useSession } from '@/lib/session'
import { AccountName, Face } from '@/ui/AccountName'
import { useMoney } from '@/ui/amounts'
import { Meter } from '@/ui/BudgetBar'
import { ButtonLink } from '@/ui/links'
import { LinkRow, Rows, RowText } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'
import classes from './members.module.css'
import { StatusBadge } from './StatusBadge'
import { TeamPage } from './TeamPage'
import { useMembers } from './useMembers'

export function MemberList() {
  const { show } = useSearch({ from: '/shell/team' })
  const { can } = useSession()
  const navigate = useNavigate()
  const money = useMoney()
  const list = useMembers(!!show)
  const archived = (
    <Switch
      label={t('members.showArchived')}
      checked={!!show}
      onChange={() => navigate({ to: '/team', search: { show: show ? undefined : 'archived' } })}
    />
  )
  return (
    <TeamPage tab="members" filter={archived}>
      {!list.data && <Pending error={list.error} />}
      {list.data?.length === 0 && (
        <Empty icon={IconUsers} title={t('members.empty')} hint={t('members.emptyHint')}>
          {can('TEAM_MANAGE') && (
            <ButtonLink to="/team/hire" variant="default">
              {t('members.hire')}
            </ButtonLink>
          )}
        </Empty>
      )}
      {!!list.data?.length && (
        <Rows>
          {list.data.map((member) => (
            <LinkRow key={member.id} to="/team/$memberId" params={{ memberId: member.id }}>
              <Face account={member.account} size={38} />
              <RowText
                title={<AccountName account={member.account} face={false} />}
                detail={[member.jobTitle, member.team?.name].filter(Boolean).join(' · ')}
              />
              <StatusBadge member={member} />
              <dl className={classes.figures}>
                <div>
                  <dt>{t('members.queue')}</dt>
                  <dd>{member.queueLength}</dd>
                </div>
                <div>
                  <dt>{t('members.doneThisMonth')}</dt>
                  <dd>{member.doneThisMonth}</dd>
                </div>
                <div>
                  <dt>{t('members.costThisMonth')}</dt>
                  <dd>
                    {money(member.costThisMonth)}{' '}
                    <Text span size="xs" c="dimmed">
                      {t('common.budget.of', { limit: money(member.monthlyBudget) })}
                    </Text>
                    <Meter spent={member.costThisMonth} limit={member.monthlyBudget} />
                  </dd>
                </div>
              </dl>
            </LinkRow>
          ))}
        </Rows>
      )}
    </TeamPage>
  )
}
