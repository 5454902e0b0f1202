import { Badge, Group, SimpleGrid, Text } from '@mantine/core'
import { t } from 'i18next'
import { TestStanding } from '@/features/exams/TestStanding'
import { CurrentWork } from '@/features/work/CurrentWork'
import { EntryList } from '@/features/workspace/EntryList'
import { formatTime } from '@/lib/dates'
import { languages } from '@/lib/i18n/language'
import { AccountName } from '@/ui/AccountName'
import { useMoney } from '@/ui/amounts'
import { BudgetBar } from '@/ui/BudgetBar'
import { Fact, Facts } from '@/ui/Facts'
import { Lines } from '@/ui/Lines'
import { TextLink } from '@/ui/links'
import { Panel, Section } from '@/ui/Page'
import { Remedy } from './HoldNotice'
import { describeHours } from './hours'
import { MemberChecklist } from './MemberChecklist'
import type { Member } from './memberQuery'

const orNone = (text?: string | null) => text || <Text c="dimmed">{t('common.none')}</Text>

export function OverviewTab({ member }: { member: Member }) {
  return (
    <>
      <MemberChecklist member={member} />
      <SimpleGrid cols={{ md: 2 }}>
        <Panel>
          <Facts>
            <Fact label={t('autonomy.level')}>{t(`permissions.level.${member.permissions.level}`)}</Fact>
            {member.profile && !member.account.runsOutside && (
              <Fact label={t('exams.test')}>
                <TestStanding memberId={member.id} />
              </Fact>
            )}
            <Fact label={t('members.queue')}>{member.queueLength}</Fact>
            <Fact label={t('members.doneThisMonth')}>{member.doneThisMonth}</Fact>
            <Fact label={t('members.field.supervisor')}>
              <AccountName account={member.supervisor} />
            </Fact>
            <Fact label={t('members.hiredOn')}>{formatTime(member.createdAt)}</Fact>
          </Facts>
        </Panel>
        <Panel>
          <Text c="dimmed" mb={4}>
            {t('members.costThisMonth')}
            {member.account.runsOutside && ` (${t('runtimes.selfReported')})`}
          </Text>
          <BudgetBar budget={member.budget} />
        </Panel>
      </SimpleGrid>
      <Section title={t('members.currentWork')}>
        <CurrentWork memberId={member.id} />
      </Section>
    </>
  )
}

export function PositionTab({ member }: { member: Member }) {
  const skills = (
    <Group gap={6}>
      {member.skills.map((skill) => (
        <Badge key={skill} color="gray">
          {skill}
        </Badge>
      ))}
    </Group>
  )
  return (
    <Panel>
      <Facts>
        <Fact label={t('members.field.jobTitle')}>{orNone(member.jobTitle)}</Fact>
        {member.profile && <Fact label={t('members.jobProfile')}>{member.profile.title}</Fact>}
        {member.blocks.length > 0 && (
          <Fact label={t('members.field.blocks')}>
            <Group gap="0 1rem">
              {member.blocks.map(({ key, title }) => (
                <TextLink key={key} to="/team/handbooks/$profileKey" params={{ profileKey: key }}>
                  {title}
                </TextLink>
              ))}
            </Group>
          </Fact>
        )}
        <Fact label={t('members.field.jobDescription')}>{orNone(member.jobDescription)}</Fact>
        <Fact label={t('members.field.responsibilities')}>
          <Lines lines={member.responsibilities} />
        </Fact>
        <Fact label={t('members.field.skills')}>{member.skills.length ? skills : orNone()}</Fact>
        <Fact label={t('common.team')}>{orNone(member.team?.name)}</Fact>
        <Fact label={t('members.field.supervisor')}>
          <AccountName account={member.supervisor} />
        </Fact>
        {member.allowedPeople && (
          <Fact label={t('members.field.allowedPeople')}>
            {[...member.allowedPeople.map(({ name }) => name), t('members.alwaysAllowed')].join(', ')}
          </Fact>
        )}
        <Fact label={t('members.field.tone')}>{orNone(member.tone)}</Fact>
        <Fact label={t('common.language')}>
          {languages.find(({ value }) => value === member.language)?.label ?? t('members.brandLanguage')}
        </Fact>
        <Fact label={t('members.field.workingHours')}>{describeHours(member.workingHours)}</Fact>
        <Fact label={t('members.field.parallelTasks')}>{member.parallelTasks}</Fact>
      </Facts>
    </Panel>
  )
}

export function BudgetTab({ member }: { member: Member }) {
  const money = useMoney()
  return (
    <SimpleGrid cols={{ md: 2 }}>
      <Panel>
        <Text c="dimmed" mb={4}>
          {t('members.field.monthlyBudget')}
        </Text>
        <BudgetBar budget={member.budget} />
        {member.status !== 'ARCHIVED' && (
          <Group mt="sm">
            <Remedy code="MONTHLY_BUDGET" memberId={member.id} />
          </Group>
        )}
      </Panel>
      <Panel>
        <Facts>
          <Fact label={t('members.costToday')}>{money(member.costToday)}</Fact>
          <Fact label={t('members.field.dailyBudget')}>
            {member.dailyBudget ? money(member.dailyBudget) : t('common.noLimit')}
          </Fact>
          <Fact label={t('members.field.model')}>
            {member.account.runsOutside ? t('runtimes.ownModel') : (member.model?.name ?? t('members.defaultModel'))}
          </Fact>
        </Facts>
      </Panel>
    </SimpleGrid>
  )
}

export function RoleSection({ member }: { member: Member }) {
  return (
    <Section title={t('members.permissions')}>
      <Panel>
        <Facts>
          <Fact label={t('common.role')}>{member.role.name}</Fact>
          <Fact label={t('members.mayDo')}>
            <Lines lines={member.rights.map((right) => t(`people.right.${right}`))} />
          </Fact>
          <Fact label={t('members.field.workspace')}>
            <EntryList entries={member.workspace} />
          </Fact>
        </Facts>
      </Panel>
    </Section>
  )
}
