import { Group, Input, Stack } from '@mantine/core'
import { t } from 'i18next'
import type { ReactNode } from 'react'
import { ThreadOrigin } from '@/features/chats/TaskThread'
import { toConversation } from '@/features/messages/search'
import { StatusIcon } from '@/features/tasks/marks'
import type { Task } from '@/features/tasks/taskQuery'
import { AccountName } from '@/ui/AccountName'
import { TextLink } from '@/ui/links'

/** Where a task comes from and what it waits for, among its properties. */
export function Relations({ task: { parent, blockedBy, requester, message, chat, routine } }: { task: Task }) {
  return (
    <>
      {parent && (
        <Relation label={t('chains.parent')}>
          <TaskLink task={parent} />
        </Relation>
      )}
      {blockedBy.length > 0 && (
        <Relation label={t('chains.blockedBy')}>
          {blockedBy.map((part) => (
            <TaskLink key={part.id} task={part} />
          ))}
        </Relation>
      )}
      {requester && (
        <Relation label={t('chains.requester')}>
          <AccountName account={requester} />
        </Relation>
      )}
      {message && (
        <Relation label={t('chains.origin')}>
          <TextLink {...toConversation(message.channel.id, message.threadId, message.id)}>
            {message.channel.name ? t('chains.inChannel', { name: `#${message.channel.name}` }) : t('chains.inDirect')}
          </TextLink>
        </Relation>
      )}
      {chat && (
        <Relation label={t('chains.origin')}>
          <ThreadOrigin thread={chat} />
        </Relation>
      )}
      {routine && (
        <Relation label={t('chains.routine')}>
          <TextLink to="/routines/$routineId" params={{ routineId: routine.id }}>
            {routine.name}
          </TextLink>
        </Relation>
      )}
    </>
  )
}

function Relation({ label, children }: { label: string; children: ReactNode }) {
  return (
    <Input.Wrapper label={label} labelElement="div" role="group" aria-label={label}>
      <Stack gap={6} px="sm" py={4}>
        {children}
      </Stack>
    </Input.Wrapper>
  )
}

function TaskLink({ task }: { task: Pick<Task, 'id' | 'title' | 'status'> }) {
  return (
    <Group gap={8} wrap="nowrap">
      <StatusIcon status={task.status} named />
      <TextLink to="/tasks/$taskId" params={{ taskId: task.id }} c="inherit" lineClamp={2}>
        {task.title}
      </TextLink>
    </Group>
  )
}
