import { Group, Menu, Text, Title } from '@mantine/core'
import { Link } from '@tanstack/react-router'
import { t } from 'i18next'
import { useRef, useState, type RefObject } from 'react'
import type { TaskStatus } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { AccountName } from '@/ui/AccountName'
import { ActionMenu } from '@/ui/ActionMenu'
import { ShowMore } from '@/ui/Rows'
import { Pending } from '@/ui/states'
import { statuses } from './choices'
import { StatusIcon, TaskMarks } from './marks'
import type { TaskSearch } from './search'
import classes from './TaskBoard.module.css'
import { useMove } from './useMove'
import { useTasks, useTaskTotal, type ListedTask } from './useTasks'

export function TaskBoard({ search }: { search: TaskSearch }) {
  const draggedRef = useRef<ListedTask>(null)
  return (
    <div className={classes.board}>
      {statuses.map((status) => (
        <Column key={status} status={status} search={search} draggedRef={draggedRef} />
      ))}
    </div>
  )
}

function Column({
  status,
  search,
  draggedRef,
}: {
  status: TaskStatus
  search: TaskSearch
  draggedRef: RefObject<ListedTask | null>
}) {
  const list = useTasks({ ...search, status }, 25)
  const total = useTaskTotal({ ...search, status }, list)
  const move = useMove()
  const editable = useSession().can('TASKS_EDIT')
  const [over, setOver] = useState(false)
  const name = t(`tasks.status.${status}`)
  return (
    <section
      aria-label={name}
      className={classes.column}
      data-over={over}
      onDragOver={(event) => {
        if (!draggedRef.current || draggedRef.current.status === status) return
        event.preventDefault()
        setOver(true)
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        event.preventDefault()
        setOver(false)
        if (draggedRef.current) move(draggedRef.current, status)
        draggedRef.current = null
      }}
    >
      <Group gap={8} px={6} py={4} wrap="nowrap">
        <StatusIcon status={status} />
        <Title order={2} fz="sm">
          {name}
        </Title>
        <Text c="dimmed">{total}</Text>
      </Group>
      {!list.data && <Pending error={list.error} />}
      {list.data?.map((task) => (
        <article
          key={task.id}
          className={classes.card}
          draggable={editable}
          onDragStart={() => (draggedRef.current = task)}
          onDragEnd={() => (draggedRef.current = null)}
        >
          <Link to="/tasks/$taskId" params={{ taskId: task.id }} className={classes.title} draggable={false} data-row>
            {task.title}
          </Link>
          <div className={classes.marks}>
            <TaskMarks task={task} />
          </div>
          <Group justify="space-between" gap={4} wrap="nowrap" fz="xs" c="dimmed" mr={-6}>
            {task.assignee ? <AccountName account={task.assignee} /> : t('tasks.unassigned')}
            {editable && (
              <ActionMenu name={task.title}>
                <Menu.Label>{t('tasks.moveTo')}</Menu.Label>
                {statuses
                  .filter((other) => other !== status)
                  .map((other) => (
                    <Menu.Item
                      key={other}
                      leftSection={<StatusIcon status={other} />}
                      onClick={() => move(task, other)}
                    >
                      {t(`tasks.status.${other}`)}
                    </Menu.Item>
                  ))}
              </ActionMenu>
            )}
          </Group>
        </article>
      ))}
      <ShowMore list={list} />
    </section>
  )
}
