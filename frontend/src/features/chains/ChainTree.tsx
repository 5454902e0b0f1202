import { Button, Group, Text } from '@mantine/core'
import { IconPlus } from '@tabler/icons-react'
import { Link } from '@tanstack/react-router'
import { t } from 'i18next'
import { isClosed, StatusIcon, TaskState } from '@/features/tasks/marks'
import type { Task } from '@/features/tasks/taskQuery'
import { openSubtaskForm } from '@/features/tasks/useNewTask'
import { useSession } from '@/lib/session'
import { AccountName } from '@/ui/AccountName'
import { useMoney } from '@/ui/amounts'
import { Meter } from '@/ui/BudgetBar'
import { Notice } from '@/ui/Notice'
import { Section } from '@/ui/Page'
import type { ChainTask } from './chainFields'
import classes from './chains.module.css'
import { GoOnButton } from './GoOnButton'

/** All that follows from the same request, and what it has cost. A task that stands alone only offers a subtask. */
export function ChainTree({ task }: { task: Task }) {
  const editable = useSession().can('TASKS_EDIT')
  const money = useMoney()
  const { tasks, cost, brakeAt, braked } = task.chain
  const add = editable && !isClosed(task.status) && !task.confided && (
    <Button
      variant="default"
      size="xs"
      mr="auto"
      leftSection={<IconPlus size={14} />}
      onClick={() => openSubtaskForm(task)}
    >
      {t('chains.addSubtask')}
    </Button>
  )
  if (tasks.length < 2 && !braked) return add

  const tops = tasks.filter(({ parent }) => !tasks.some(({ id }) => id === parent?.id))
  // A reply counts on a task that waits at the brake, and on any task above one.
  const holdsBrake = ({ id, card }: Pick<ChainTask, 'id' | 'card'>): boolean =>
    card?.reasonCode === 'BRAKE' || tasks.some((part) => part.parent?.id === id && holdsBrake(part))
  return (
    <Section title={t('chains.title')} action={add}>
      {braked && task.card?.reasonCode !== 'BRAKE' && (
        <Notice action={editable && holdsBrake(task) && <GoOnButton taskId={task.id} size="xs" />}>
          {t('chains.braked')}
        </Notice>
      )}
      <div className={classes.chain}>
        <Branches level={tops} tasks={tasks} />
        <div className={classes.total}>
          <Group justify="space-between" gap="0 1rem" mb={6}>
            <Text size="xs">{t('chains.cost', { amount: money(cost) })}</Text>
            <Text size="xs" c="dimmed">
              {t('chains.brakeAt', { amount: money(brakeAt) })}
            </Text>
          </Group>
          <Meter spent={cost} limit={brakeAt} />
        </div>
      </div>
    </Section>
  )
}

function Branches({ level, tasks }: { level: ChainTask[]; tasks: ChainTask[] }) {
  const money = useMoney()
  if (!level.length) return null
  return (
    <ul className={classes.branches}>
      {level.map((task) => (
        <li key={task.id}>
          <Link to="/tasks/$taskId" params={{ taskId: task.id }} className={classes.node} data-row>
            <StatusIcon status={task.status} named />
            <span className={classes.title}>{task.title}</span>{' '}
            <span className={classes.facts}>
              <TaskState task={task} />{' '}
              <span className={classes.assignee}>
                {task.assignee ? <AccountName account={task.assignee} /> : t('tasks.unassigned')}
              </span>{' '}
              <span className={classes.cost}>{Number(task.cost) > 0 && money(task.cost)}</span>
            </span>
          </Link>
          <Branches level={tasks.filter(({ parent }) => parent?.id === task.id)} tasks={tasks} />
        </li>
      ))}
    </ul>
  )
}
