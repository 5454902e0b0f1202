import { Button, Stack, Text } from '@mantine/core'
import { IconChecklist, IconLayoutKanban, IconList, IconPlus, IconSearch } from '@tabler/icons-react'
import { useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { ButtonLink, TabLink, TabLinks } from '@/ui/links'
import { Page } from '@/ui/Page'
import { ShowMore } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'
import type { TaskSearch } from './search'
import { TaskBoard } from './TaskBoard'
import { TaskFilters } from './TaskFilters'
import { TaskRows } from './TaskRows'
import { useNewTask } from './useNewTask'
import { useTasks, useTaskTotal } from './useTasks'

export function Tasks() {
  const search = useSearch({ from: '/shell/tasks' })
  const newTask = useNewTask()
  const board = search.view === 'board'
  const actions = (
    <>
      <TabLinks label={t('tasks.view')}>
        <TabLink to="/tasks" search={{ ...search, view: undefined }} current={!board}>
          <IconList size={16} />
          {t('tasks.list')}
        </TabLink>
        <TabLink to="/tasks" search={{ ...search, view: 'board' }} current={board}>
          <IconLayoutKanban size={16} />
          {t('tasks.board')}
        </TabLink>
      </TabLinks>
      {newTask && (
        <Button visibleFrom="sm" leftSection={<IconPlus size={16} />} onClick={() => newTask()}>
          {t('tasks.new')}
        </Button>
      )}
    </>
  )
  return (
    <Page title={t('tasks.title')} actions={actions} width="full">
      <TaskFilters search={search} />
      {board ? <TaskBoard search={search} /> : <TaskList search={search} />}
    </Page>
  )
}

function TaskList({ search }: { search: TaskSearch }) {
  const list = useTasks(search)
  const total = useTaskTotal(search, list)
  const newTask = useNewTask()
  const showAll = (
    <ButtonLink to="/tasks" search={{ status: 'all' }} variant="default">
      {t('tasks.filter.clear')}
    </ButtonLink>
  )

  if (!list.data) return <Pending error={list.error} />
  if (list.data.length) {
    return (
      <Stack gap="xs">
        <TaskRows tasks={list.data} />
        <Text size="xs" c="dimmed" px="md">
          {total !== undefined && t('tasks.count', { count: total })}
        </Text>
        <ShowMore list={list} />
      </Stack>
    )
  }
  const { q, assignee, type, priority, status } = search
  if (q || assignee || type || priority || (status && status !== 'all' && status !== 'active')) {
    return (
      <Empty icon={IconSearch} title={t('tasks.noMatch')} hint={t('tasks.noMatchHint')}>
        {showAll}
      </Empty>
    )
  }
  return (
    <Empty icon={IconChecklist} title={t('tasks.empty')} hint={t('tasks.emptyHint')}>
      {newTask && <Button onClick={() => newTask()}>{t('tasks.new')}</Button>}
      {status !== 'all' && showAll}
    </Empty>
  )
}
