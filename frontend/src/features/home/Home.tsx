import { Stack, Text, Title } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import { t } from 'i18next'
import { useWaitingActions } from '@/features/agents/useWaitingActions'
import { DecisionSummary } from '@/features/decisions/DecisionSummary'
import { useDecisions, type Decision } from '@/features/decisions/useDecisions'
import { HoldNotice } from '@/features/members/HoldNotice'
import { WorkerNotice } from '@/features/system/WorkerNotice'
import { TaskRows } from '@/features/tasks/TaskRows'
import { useTasks } from '@/features/tasks/useTasks'
import { CurrentWork } from '@/features/work/CurrentWork'
import { useSession } from '@/lib/session'
import { TextLink } from '@/ui/links'
import { Page, Panel, Section } from '@/ui/Page'
import { LinkRow, Rows, RowText } from '@/ui/Rows'
import { Pending } from '@/ui/states'
import { FirstSteps, useProgress } from './FirstSteps'
import classes from './Home.module.css'
import { NextSteps } from './NextSteps'
import { Spend } from './Spend'

export function Home() {
  const { viewer, brand, can } = useSession()
  const { progress, error } = useProgress()
  const heading = <Title order={1}>{t('home.greeting', { name: viewer.name })}</Title>
  const starting = progress && can('TEAM_MANAGE') && !(progress.model && progress.member && progress.task)
  return (
    <Page title={t('home.title')} heading={heading}>
      <WorkerNotice />
      {!progress && <Pending error={error} />}
      {starting && <FirstSteps progress={progress} />}
      {progress && !(starting && !progress.model) && <HoldNotice hold={brand.hold} />}
      {progress && (
        <div className={classes.columns}>
          <Stack gap="xl" miw={0}>
            <NeedsYou />
            {can('TASKS_VIEW') && <YourTasks />}
            {progress.member && (
              <Section title={t('home.atWork')} action={<TextLink to="/team/work">{t('work.title')}</TextLink>}>
                <CurrentWork />
              </Section>
            )}
            {!starting && can('TEAM_MANAGE') && <NextSteps />}
          </Stack>
          {progress.member && <Spend />}
        </div>
      )}
    </Page>
  )
}

/** A task's card settles what holds the task up. All else is settled in the queue. */
const placeToSettle = ({ kind, task, spotCheck, article }: Decision) =>
  task && !spotCheck && !article
    ? linkOptions({ to: '/tasks/$taskId', params: { taskId: task.id } })
    : linkOptions({ to: '/decisions', search: { kind } })

function NeedsYou() {
  const { data, error, total = 0 } = useDecisions({ first: 6 })
  const more = total - (data?.length ?? 0)
  const actions = useWaitingActions().data?.slice(0, 3) ?? []
  const waits = !!data?.length || actions.length > 0
  return (
    <Section title={t('home.needsYou')} action={waits && <TextLink to="/decisions">{t('home.decide')}</TextLink>}>
      {!data && <Pending error={error} />}
      {data && !waits && (
        <Panel>
          <Text c="dimmed">{t('decisions.emptyHint')}</Text>
        </Panel>
      )}
      {waits && (
        <Rows>
          {actions.map(({ id, title, chat }) => (
            <LinkRow key={id} to="/agents/$chatId" params={{ chatId: chat.id }}>
              <RowText title={chat.title} detail={`${t('shell.agents')} · ${chat.agent.name} · ${title}`} />
            </LinkRow>
          ))}
          {data?.map((decision) => (
            <LinkRow key={decision.id} {...placeToSettle(decision)}>
              <DecisionSummary decision={decision} />
            </LinkRow>
          ))}
          {more > 0 && (
            <LinkRow to="/decisions">
              <Text c="dimmed">{t('home.moreWaiting', { count: more })}</Text>
            </LinkRow>
          )}
        </Rows>
      )}
    </Section>
  )
}

function YourTasks() {
  const search = { assignee: useSession().viewer.id }
  const { data } = useTasks(search, 5)
  if (!data?.length) return null
  return (
    <Section
      title={t('home.yourTasks')}
      action={
        <TextLink to="/tasks" search={search}>
          {t('common.showAll')}
        </TextLink>
      }
    >
      <TaskRows tasks={data} />
    </Section>
  )
}
