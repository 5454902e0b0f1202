import { Group } from '@mantine/core'
import { IconPlus } from '@tabler/icons-react'
import { t } from 'i18next'
import type { ReactNode } from 'react'
import { useSession } from '@/lib/session'
import { ButtonLink, TabLink, TabLinks } from '@/ui/links'
import { Page } from '@/ui/Page'
import { HoldNotice } from './HoldNotice'

export function TeamPage({
  tab,
  filter,
  children,
}: {
  tab: 'members' | 'colleagues' | 'chart' | 'week' | 'work' | 'cost' | 'templates'
  filter?: ReactNode
  children: ReactNode
}) {
  const { can, brand } = useSession()
  const hire = can('TEAM_MANAGE') && (
    <ButtonLink to="/team/hire" leftSection={<IconPlus size={16} />}>
      {t('members.hire')}
    </ButtonLink>
  )
  return (
    <Page title={t('members.title')} actions={hire}>
      <Group justify="space-between" gap="sm" mih={36}>
        <TabLinks label={t('members.title')}>
          <TabLink to="/team" current={tab === 'members'}>
            {t('members.list')}
          </TabLink>
          <TabLink to="/team/colleagues" current={tab === 'colleagues'}>
            {t('directory.title')}
          </TabLink>
          <TabLink to="/team/chart" current={tab === 'chart'}>
            {t('directory.chart')}
          </TabLink>
          <TabLink to="/team/week" current={tab === 'week'}>
            {t('performance.week.title')}
          </TabLink>
          <TabLink to="/team/work" current={tab === 'work'}>
            {t('work.title')}
          </TabLink>
          <TabLink to="/team/cost" current={tab === 'cost'}>
            {t('cost.title')}
          </TabLink>
          {can('TEAM_MANAGE') && (
            <TabLink to="/team/templates" current={tab === 'templates'}>
              {t('members.templates')}
            </TabLink>
          )}
        </TabLinks>
        {filter}
      </Group>
      <HoldNotice hold={brand.hold} />
      {children}
    </Page>
  )
}
