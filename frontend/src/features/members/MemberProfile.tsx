import { Box, Group, Text, Title } from '@mantine/core'
import { useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { DelegationTab } from '@/features/delegation/DelegationTab'
import { TestsTab } from '@/features/exams/TestsTab'
import { MemberHandbook } from '@/features/handbooks/MemberHandbook'
import { InstructionsTab } from '@/features/instructions/InstructionsTab'
import { LearnedTab } from '@/features/lessons/LearnedTab'
import { PerformanceTab } from '@/features/performance/PerformanceTab'
import { PermissionsTab } from '@/features/permissions/PermissionsTab'
import { RuntimeTab } from '@/features/runtimes/RuntimeTab'
import { WatchesTab } from '@/features/watches/WatchesTab'
import { WorkList } from '@/features/work/WorkList'
import { AiBadge, Face } from '@/ui/AccountName'
import { BackLink, TabLink, TabLinks } from '@/ui/links'
import { Page } from '@/ui/Page'
import { Missing, Pending } from '@/ui/states'
import { HoldNotice } from './HoldNotice'
import { MemberActions } from './MemberActions'
import { useMember } from './memberQuery'
import { BudgetTab, OverviewTab, PositionTab, RoleSection } from './ProfileTabs'
import { profileTabs } from './search'
import { StatusBadge } from './StatusBadge'

export function MemberProfile() {
  const { tab = 'overview', state } = useSearch({ from: '/shell/team/$memberId' })
  const { member, error } = useMember()
  if (!member) return member === null && !error ? <Missing /> : <Pending error={error} />

  const idleTabs = member.account.runsOutside ? ['tests', 'delegation'] : ['runtime']
  const tabs = profileTabs.filter((each) => each === tab || !idleTabs.includes(each))
  const facts = [member.jobTitle, member.team?.name, member.account.runsOutside && t('runtimes.title')]
  const heading = (
    <Group gap="md" wrap="nowrap">
      <Face account={member.account} size={56} />
      <Box>
        <Group gap={8}>
          <Title order={1}>{member.account.name}</Title>
          <AiBadge />
          <StatusBadge member={member} />
        </Group>
        <Text c="dimmed">{facts.filter(Boolean).join(' · ')}</Text>
      </Box>
    </Group>
  )
  return (
    <Page
      title={member.account.name}
      heading={heading}
      back={<BackLink to="/team">{t('members.title')}</BackLink>}
      actions={<MemberActions member={member} />}
    >
      <HoldNotice
        hold={member.hold}
        memberId={tab === 'runtime' && member.hold?.code === 'NO_RUNTIME' ? undefined : member.id}
      />
      <TabLinks label={t('members.profile')}>
        {tabs.map((each) => (
          <TabLink
            key={each}
            to="/team/$memberId"
            params={{ memberId: member.id }}
            search={{ tab: each }}
            resetScroll={false}
            current={each === tab}
          >
            {t(`members.tabs.${each}`)}
          </TabLink>
        ))}
      </TabLinks>
      {tab === 'overview' && <OverviewTab member={member} />}
      {tab === 'performance' && <PerformanceTab member={member} />}
      {tab === 'learned' && <LearnedTab memberId={member.id} />}
      {tab === 'instructions' && <InstructionsTab memberId={member.id} />}
      {tab === 'watches' && <WatchesTab member={member} />}
      {tab === 'position' && <PositionTab member={member} />}
      {tab === 'position' && member.profile && <MemberHandbook profileKey={member.profile.key} />}
      {tab === 'tests' && <TestsTab member={member} />}
      {tab === 'permissions' && (
        <PermissionsTab member={member}>
          <RoleSection member={member} />
        </PermissionsTab>
      )}
      {tab === 'delegation' && <DelegationTab member={member} />}
      {tab === 'budget' && <BudgetTab member={member} />}
      {tab === 'runtime' && <RuntimeTab member={member} />}
      {tab === 'history' && <WorkList memberId={member.id} state={state} />}
    </Page>
  )
}
