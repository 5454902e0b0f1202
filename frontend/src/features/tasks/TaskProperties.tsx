import { Input, Select, Switch, Text, TextInput } from '@mantine/core'
import { useDebouncedCallback } from '@mantine/hooks'
import { t } from 'i18next'
import { useState } from 'react'
import { Relations } from '@/features/chains/Relations'
import { ColleaguePicker } from '@/features/people/ColleaguePicker'
import { useColleagues } from '@/features/people/useColleagues'
import { graphql, type VariablesOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { formatTime } from '@/lib/dates'
import { useSession } from '@/lib/session'
import { AccountName } from '@/ui/AccountName'
import { Ago } from '@/ui/Ago'
import { priorityOptions, statusOptions, typeOptions } from './choices'
import { CustomerProperty } from './Customer'
import { StatusIcon } from './marks'
import { UpdateTask } from './operations'
import { PaySwitch } from './PaySwitch'
import classes from './TaskPage.module.css'
import type { Task } from './taskQuery'
import { useMove } from './useMove'
import { Watchers } from './Watchers'

const SetWatching = graphql(`
  mutation SetWatching($taskId: ID!, $accountId: ID!, $watching: Boolean!) {
    setWatching(taskId: $taskId, accountId: $accountId, watching: $watching) {
      id
    }
  }
`)

function useChange(task: Task) {
  const readOnly = !useSession().can('TASKS_EDIT')
  const [update] = useAction(UpdateTask)
  const change = (input: VariablesOf<typeof UpdateTask>['input']) => update({ id: task.id, input })
  return { change, readOnly, select: { readOnly, rightSection: readOnly ? null : undefined } }
}

export function TaskProperties({ task }: { task: Task }) {
  const { change, readOnly, select } = useChange(task)
  return (
    <section aria-label={t('tasks.properties')} className={classes.properties}>
      <StatusProperty task={task} />
      <AssigneeProperty task={task} />
      <Relations task={task} />
      <PriorityProperty task={task} />
      <Select
        {...select}
        label={t('tasks.field.type')}
        data={typeOptions()}
        value={task.type}
        onChange={(type) => change({ type })}
      />
      <DueDate saved={task.dueDate ?? ''} readOnly={readOnly} onSave={(day) => change({ dueDate: day || null })} />
      <WatchersProperty task={task} />
      <CustomerProperty task={task} />
      {(task.canChangePrivacy || task.private) && (
        <Switch
          className={classes.note}
          label={t('tasks.field.private')}
          description={task.private && t(task.confided ? 'tasks.confidedHint' : 'tasks.privateHint')}
          disabled={!task.canChangePrivacy}
          checked={task.private}
          onChange={(event) => change({ private: event.currentTarget.checked })}
        />
      )}
      <PaySwitch task={task} />
      <Input.Wrapper label={t('tasks.createdBy')} labelElement="div">
        <div className={classes.note}>
          <AccountName account={task.creator} />
          <Text size="xs" c="dimmed" mt={6}>
            {formatTime(task.createdAt)}
          </Text>
          <Text size="xs" c="dimmed">
            {t('tasks.updated')}: <Ago time={task.updatedAt} />
          </Text>
        </div>
      </Input.Wrapper>
    </section>
  )
}

export function StatusProperty({ task }: { task: Task }) {
  const { select } = useChange(task)
  const move = useMove()
  return (
    <Select
      {...select}
      label={t('tasks.field.status')}
      leftSection={<StatusIcon status={task.status} />}
      leftSectionWidth={38}
      data={statusOptions()}
      value={task.status}
      onChange={(status) => status && move(task, status)}
    />
  )
}

export function AssigneeProperty({ task }: { task: Task }) {
  const { change, readOnly } = useChange(task)
  const colleagues = useColleagues()
  if (readOnly)
    return (
      <Input.Wrapper label={t('tasks.field.assignee')} labelElement="div">
        <div className={classes.note}>
          {task.assignee ? <AccountName account={task.assignee} /> : t('tasks.unassigned')}
        </div>
      </Input.Wrapper>
    )
  return (
    <ColleaguePicker
      label={t('tasks.field.assignee')}
      placeholder={t('tasks.unassigned')}
      optional
      colleagues={colleagues.addressable}
      chosen={task.assignee}
      onChoose={(assigneeId) => change({ assigneeId })}
    />
  )
}

export function PriorityProperty({ task }: { task: Task }) {
  const { change, select } = useChange(task)
  return (
    <Select
      {...select}
      label={t('tasks.field.priority')}
      data={priorityOptions()}
      value={task.priority}
      onChange={(priority) => change({ priority })}
    />
  )
}

export function WatchersProperty({ task }: { task: Task }) {
  const colleagues = useColleagues()
  const [setWatching] = useAction(SetWatching)
  return (
    <Input.Wrapper label={t('tasks.field.watchers')} labelElement="div">
      <Watchers
        watchers={task.watchers}
        candidates={task.confided ? [] : colleagues.addressable}
        onChange={(accountId, watching) => setWatching({ taskId: task.id, accountId, watching })}
      />
    </Input.Wrapper>
  )
}

/** A date field reports every keystroke, such as the year 0002 on the way to 2027, so saving waits for a whole date. */
function DueDate({ saved, readOnly, onSave }: { saved: string; readOnly: boolean; onSave: (day: string) => unknown }) {
  const [typed, setTyped] = useState<string>()
  const saveSoon = useDebouncedCallback(onSave, { delay: 600, flushOnUnmount: true })
  return (
    <TextInput
      type="date"
      max="9999-12-31"
      label={t('tasks.field.dueDate')}
      readOnly={readOnly}
      value={typed ?? saved}
      onChange={({ currentTarget: { value, validity } }) => {
        setTyped(value)
        if (validity.valid && !value.startsWith('0')) saveSoon(value)
      }}
      onBlur={() => {
        saveSoon.flush()
        setTyped(undefined)
      }}
    />
  )
}
