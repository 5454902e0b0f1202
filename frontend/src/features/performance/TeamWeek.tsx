import { Text } from '@mantine/core'
import { IconUsers } from '@tabler/icons-react'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { TeamPage } from '@/features/members/TeamPage'
import { useSession } from '@/lib/session'
import { ButtonLink } from '@/ui/links'
import { Empty, Pending } from '@/ui/states'
import { MemberWeek } from './MemberWeek'
import { TeamWeekQuery } from './weekQuery'

export function TeamWeek() {
  const { brand, can } = useSession()
  const [{ data, error }] = useQuery({ query: TeamWeekQuery, variables: { brandId: brand.id } })
  return (
    <TeamPage tab="week" filter={<Text c="dimmed">{t('performance.week.hint')}</Text>}>
      {!data && <Pending error={error} />}
      {data?.teamWeek.length === 0 && (
        <Empty icon={IconUsers} title={t('members.empty')} hint={t('members.emptyHint')}>
          {can('TEAM_MANAGE') && (
            <ButtonLink to="/team/hire" variant="default">
              {t('members.hire')}
            </ButtonLink>
          )}
        </Empty>
      )}
      {data?.teamWeek.map((week) => (
        <MemberWeek key={week.member.id} week={week} />
      ))}
    </TeamPage>
  )
}
