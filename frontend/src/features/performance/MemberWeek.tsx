import { Box, Group, Stack, Text, Title } from '@mantine/core'
import { t } from 'i18next'
import { useId } from 'react'
import { milestoneMarks } from '@/features/autonomy/milestoneMarks'
import { StatusIcon } from '@/features/tasks/marks'
import { AccountName, Face } from '@/ui/AccountName'
import { Ago } from '@/ui/Ago'
import { useMoney } from '@/ui/amounts'
import { TextLink } from '@/ui/links'
import { Panel } from '@/ui/Page'
import { isQuiet, type Figures } from './figureFields'
import { formatNumber, noValue } from './numbers'
import classes from './performance.module.css'
import { Tile, Tiles } from './Tiles'
import type { Week } from './weekQuery'

export function MemberWeek({ week: { member, figures, tasks, milestones } }: { week: Week }) {
  const heading = useId()
  const quiet = isQuiet(figures)
  return (
    <Panel>
      <Stack component="section" aria-labelledby={heading}>
        <Group gap="sm" wrap="nowrap">
          <Face account={member.account} size={38} />
          <Box flex={1} miw={0}>
            <Title order={2} id={heading}>
              <AccountName account={member.account} face={false} />
            </Title>
            <Text size="xs" c="dimmed">
              {member.jobTitle}
            </Text>
          </Box>
          <TextLink to="/team/$memberId" params={{ memberId: member.id }} search={{ tab: 'performance' }} flex="none">
            {t('members.tabs.performance')}
          </TextLink>
        </Group>
        {!quiet && <Numbers figures={figures} />}
        {quiet && !milestones.length && <Text c="dimmed">{t('performance.week.quiet')}</Text>}
        {tasks.length + milestones.length > 0 && (
          <div className={classes.happenings}>
            {tasks.length > 0 && <Results tasks={tasks} />}
            {milestones.length > 0 && <Events milestones={milestones} />}
          </div>
        )}
      </Stack>
    </Panel>
  )
}

function Numbers({ figures }: { figures: Figures }) {
  const money = useMoney()
  const whole = figures.approving + figures.objections
  return (
    <Tiles>
      <Tile label={t('performance.figure.completed')}>{formatNumber(figures.completed)}</Tile>
      <Tile label={t('performance.week.approving')}>
        {whole ? t('performance.week.of', { part: figures.approving, whole }) : noValue}
      </Tile>
      <Tile label={t('performance.week.asked')}>{formatNumber(figures.asked)}</Tile>
      <Tile label={t('performance.week.onItsOwn')}>{formatNumber(figures.onItsOwn)}</Tile>
      <Tile label={t('performance.week.lessons')}>{formatNumber(figures.lessons)}</Tile>
      <Tile label={t('performance.cost')}>{money(figures.cost)}</Tile>
    </Tiles>
  )
}

function Results({ tasks }: Pick<Week, 'tasks'>) {
  return (
    <div>
      <Text size="xs" c="dimmed">
        {t('performance.week.latest')}
      </Text>
      <ul>
        {tasks.map(({ id, title, status }) => (
          <li key={id}>
            <StatusIcon status={status} named />
            <TextLink to="/tasks/$taskId" params={{ taskId: id }} c="inherit">
              {title}
            </TextLink>
          </li>
        ))}
      </ul>
    </div>
  )
}

function Events({ milestones }: Pick<Week, 'milestones'>) {
  return (
    <div>
      <Text size="xs" c="dimmed">
        {t('autonomy.title')}
      </Text>
      <ul>
        {milestones.map(({ id, kind, text, createdAt }) => {
          const [Picture, tone] = milestoneMarks[kind]
          return (
            <li key={id}>
              <Picture size={17} color={`var(--mantine-color-${tone}-text)`} />
              <Text>
                {text}{' '}
                <Text span size="xs" c="dimmed">
                  <Ago time={createdAt} />
                </Text>
              </Text>
            </li>
          )
        })}
      </ul>
    </div>
  )
}
