import { Button, Group, Text } from '@mantine/core'
import { IconLock } from '@tabler/icons-react'
import { Link } from '@tanstack/react-router'
import { t } from 'i18next'
import { isClosed, StatusIcon, TaskState } from '@/features/tasks/marks'
import { UpdateTask } from '@/features/tasks/operations'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'
import type { Message } from './messageFields'
import classes from './MessageView.module.css'

/** A task that a member made of a request. */
export function MadeTask({ task }: { task: Message['tasks'][number] }) {
  const [update, busy] = useAction(UpdateTask)

  async function openToTeam() {
    if (await update({ id: task.id, input: { private: false } })) announce(t('messages.openedToTeam'))
  }

  return (
    <div className={classes.card}>
      <Group gap={8}>
        <StatusIcon status={task.status} named />
        <Link to="/tasks/$taskId" params={{ taskId: task.id }} className={classes.taskLink}>
          {task.title}
        </Link>
        {task.status === 'IN_REVIEW' || isClosed(task.status) ? (
          <Text size="xs" c="dimmed" aria-hidden>
            {t(`tasks.status.${task.status}`)}
          </Text>
        ) : (
          <TaskState task={task} />
        )}
      </Group>
      {task.private && (
        <Group gap={8} mt={6} c="dimmed">
          <IconLock size={17} aria-hidden />
          <Text size="xs" flex="1 1 12rem">
            {t('messages.privateTask')}
          </Text>
          {task.canChangePrivacy && (
            <Button size="compact-xs" variant="default" loading={busy} onClick={openToTeam}>
              {t('messages.openToTeam')}
            </Button>
          )}
        </Group>
      )}
    </div>
  )
}
