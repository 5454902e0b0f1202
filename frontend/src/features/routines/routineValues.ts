import type { UseFormReturnType } from '@mantine/form'
import { t } from 'i18next'
import type { graphql, Priority, TaskStatus, TaskType, Weekday } from '@/lib/api/graphql'
import { checkChosen, checkFilled } from '@/ui/Form'
import type { Routine } from './routineQueries'

type Schedule = NonNullable<Routine['schedule']>
type Hook = NonNullable<Routine['onWebhook']>
export type EventKind = ReturnType<typeof graphql.scalar<'EventKind'>>

export const blankCondition = {
  field: '',
  inHeader: false,
  test: 'EQUALS' as Hook['conditions'][number]['test'],
  value: '',
}

/** Flat, and named as in the API, so that the server's errors find their fields. */
export const blankRoutine = {
  name: '',
  trigger: 'SCHEDULE' as Routine['trigger'],
  /** A member's id, or a job profile's key after `byProfile`. */
  memberId: '',
  title: '',
  description: '',
  type: 'GENERAL' as TaskType,
  priority: 'NORMAL' as Priority,
  dueInDays: '' as number | string,
  reportTo: 'OWNER' as Routine['task']['reportTo'],

  repeat: 'WEEKDAYS' as Schedule['kind'],
  at: '08:00',
  days: ['MONDAY'] as Weekday[],
  dayOfMonth: 1 as number | string,
  everyHours: '4',
  cron: '0 8 * * MON',
  timeZone: '',
  quiet: false,
  quietFrom: '20:00',
  quietTo: '07:00',

  event: 'TASK_CREATED' as EventKind,
  taskTypes: [] as TaskType[],
  priorities: [] as Priority[],
  statuses: [] as TaskStatus[],
  assigneeId: '',
  titleContains: '',
  subtasks: false,

  proof: 'SECRET_URL' as Hook['proof'],
  header: '',
  encoding: 'HEX' as NonNullable<Hook['encoding']>,
  prefix: '',
  secret: '',
  eventIdField: '',
  conditions: [] as (typeof blankCondition)[],
}

export type RoutineValues = typeof blankRoutine
export type RoutineForm = UseFormReturnType<RoutineValues>

export const byProfile = 'profile:'

export const routineChecks = {
  name: checkFilled,
  memberId: checkChosen,
  title: checkFilled,
  days: (days: Weekday[], { trigger, repeat }: RoutineValues) =>
    trigger === 'SCHEDULE' && repeat === 'WEEKLY' && !days.length ? t('routines.chooseDay') : null,
}

export function scheduleValues(saved: Schedule) {
  return {
    repeat: saved.kind,
    at: saved.at ?? blankRoutine.at,
    days: saved.days?.length ? saved.days : blankRoutine.days,
    dayOfMonth: saved.dayOfMonth ?? blankRoutine.dayOfMonth,
    everyHours: String(saved.everyHours ?? blankRoutine.everyHours),
    cron: saved.cron ?? blankRoutine.cron,
    timeZone: saved.timeZone,
    quiet: !!saved.quietFrom,
    quietFrom: saved.quietFrom ?? blankRoutine.quietFrom,
    quietTo: saved.quietTo ?? blankRoutine.quietTo,
  }
}

export const valuesOf = (
  { task, schedule, onEvent, onWebhook, ...routine }: Routine,
  timeZone: string,
): RoutineValues => ({
  ...blankRoutine,
  timeZone,
  name: routine.name,
  trigger: routine.trigger,
  memberId: routine.profileKey ? byProfile + routine.profileKey : (routine.memberId ?? ''),
  title: task.title,
  description: task.description ?? '',
  type: task.type,
  priority: task.priority,
  dueInDays: task.dueInDays ?? '',
  reportTo: task.reportTo,
  ...(schedule && scheduleValues(schedule)),
  ...(onEvent && {
    event: onEvent.kind,
    taskTypes: onEvent.taskTypes,
    priorities: onEvent.priorities,
    statuses: onEvent.statuses,
    assigneeId: onEvent.assignee?.id ?? '',
    titleContains: onEvent.titleContains ?? '',
    subtasks: onEvent.subtasks,
  }),
  ...(onWebhook && {
    proof: onWebhook.proof,
    header: onWebhook.header ?? '',
    encoding: onWebhook.encoding ?? blankRoutine.encoding,
    prefix: onWebhook.prefix ?? '',
    eventIdField: onWebhook.eventIdField ?? '',
    conditions: onWebhook.conditions.map(({ field, inHeader, test, value }) => ({
      field,
      inHeader,
      test,
      value: value ?? '',
    })),
  }),
})

export const scheduleInput = (values: ReturnType<typeof scheduleValues>) => ({
  kind: values.repeat,
  at: values.at,
  days: values.days,
  dayOfMonth: Number(values.dayOfMonth),
  everyHours: Number(values.everyHours),
  cron: values.cron,
  timeZone: values.timeZone,
  ...(values.quiet && { quietFrom: values.quietFrom, quietTo: values.quietTo }),
})

const eventInput = ({
  event,
  taskTypes,
  priorities,
  statuses,
  assigneeId,
  titleContains,
  subtasks,
}: RoutineValues) => ({
  kind: event,
  taskTypes,
  priorities,
  statuses,
  assigneeId: assigneeId || null,
  titleContains: titleContains || null,
  subtasks,
})

const hookInput = ({ proof, header, encoding, prefix, eventIdField, conditions }: RoutineValues) => ({
  proof,
  ...(proof === 'HMAC' && { header, encoding, prefix: prefix || null }),
  eventIdField: eventIdField || null,
  conditions: conditions.map((each) => ({ ...each, value: each.test === 'EXISTS' ? null : each.value })),
})

export function inputOf(values: RoutineValues) {
  const { name, memberId, trigger, title, description, type, priority, dueInDays, reportTo, proof, secret } = values
  return {
    name,
    ...(memberId.startsWith(byProfile) ? { profileKey: memberId.slice(byProfile.length) } : { memberId }),
    task: {
      title,
      description: description || null,
      type,
      priority,
      dueInDays: dueInDays === '' ? null : Number(dueInDays),
      reportTo,
    },
    ...(trigger === 'SCHEDULE' && { schedule: scheduleInput(values) }),
    ...(trigger === 'EVENT' && { onEvent: eventInput(values) }),
    ...(trigger === 'WEBHOOK' && { onWebhook: hookInput(values), secret: (proof !== 'SECRET_URL' && secret) || null }),
  }
}
