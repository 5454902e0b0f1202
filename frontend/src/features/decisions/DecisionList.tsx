import { Button, Stack, Text } from '@mantine/core'
import { IconHistory, IconMoodCheck } from '@tabler/icons-react'
import { useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { useWaitingActions } from '@/features/agents/useWaitingActions'
import { WaitingActions } from '@/features/agents/WaitingActions'
import { useNewTask } from '@/features/tasks/useNewTask'
import { useSession } from '@/lib/session'
import { ButtonLink } from '@/ui/links'
import { Page, Panel, Section } from '@/ui/Page'
import { Rows, ShowMore } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'
import { DecisionRow } from './DecisionRow'
import { KindTabs } from './KindTabs'
import type { DecisionKind } from './search'
import { useQueue, type QueuePart } from './useQueue'

export function DecisionList() {
  const { kind, from } = useSearch({ from: '/shell/decisions' })
  const { can, brand } = useSession()
  const history = (can('APPROVALS_DECIDE') || can('ACCESS_DELEGATE')) && (
    <ButtonLink to="/decisions/history" variant="subtle" color="gray" px="xs" leftSection={<IconHistory size={16} />}>
      {t('approvals.history')}
    </ButtonLink>
  )
  return (
    <Page title={t('decisions.title')} width="narrow" actions={history}>
      <KindTabs current={from ? 'AGENTS' : kind} />
      {from ? <WaitingActions key={brand.id} /> : <Queue key={`${brand.id} ${kind}`} kind={kind} />}
    </Page>
  )
}

function Queue({ kind }: { kind?: DecisionKind }) {
  const { mine, theirs } = useQueue(kind)
  const newTask = useNewTask()
  const withAgents = !!useWaitingActions().total && !kind
  if (!mine.list.data) return <Pending error={mine.list.error} />
  const clear = !mine.rows.length && !mine.list.hasMore && !withAgents
  const allClear = t(kind ? 'decisions.emptyKind' : 'decisions.empty')
  return (
    <>
      {mine.rows.length > 0 && <Part part={mine} />}
      {withAgents && (
        <Section title={t('shell.agents')}>
          <WaitingActions />
        </Section>
      )}
      {clear && theirs.rows.length > 0 && (
        <Panel>
          <Text c="dimmed">{allClear}</Text>
        </Panel>
      )}
      {clear && !theirs.rows.length && (
        <Empty icon={IconMoodCheck} title={allClear} hint={t('decisions.emptyHint')}>
          {kind ? (
            <ButtonLink to="/decisions" variant="default">
              {t('common.showAll')}
            </ButtonLink>
          ) : (
            newTask && (
              <Button variant="default" onClick={() => newTask()}>
                {t('tasks.new')}
              </Button>
            )
          )}
        </Empty>
      )}
      {theirs.rows.length > 0 && (
        <Section title={t('decisions.others', { total: theirs.list.total ?? 0 })} hint={t('decisions.othersHint')}>
          <Part part={theirs} />
        </Section>
      )}
      {mine.rows.length + theirs.rows.length > 0 && (
        <Text size="xs" c="dimmed" ta="center" visibleFrom="md">
          {t('decisions.keys')}
        </Text>
      )}
    </>
  )
}

function Part({ part: { rows, list } }: { part: QueuePart }) {
  return (
    <Stack gap="xs">
      <Rows>
        {rows.map((row) => (
          <DecisionRow key={row.decision.id} {...row} />
        ))}
      </Rows>
      <ShowMore list={list} />
    </Stack>
  )
}
