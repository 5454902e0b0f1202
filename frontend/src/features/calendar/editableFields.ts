import { t } from 'i18next'
import type { Field } from '@/features/approvals/effectFields'
import type { Meeting } from './meetingFields'

const kinds = {
  title: 'TEXT',
  start: 'TEXT',
  end: 'TEXT',
  attendees: 'LIST',
  place: 'TEXT',
  notes: 'LONG_TEXT',
} as const

/** A booking always has the same fields, so that a guest can be added where there was none. A move has only its time. */
export function fieldsOfMeeting({ was, allDay, timeZone }: Meeting, given: Field[]): Field[] {
  const times = allDay ? (['start'] as const) : (['start', 'end'] as const)
  return (was ? times : (['title', ...times, 'attendees', 'place', 'notes'] as const)).map((path) => ({
    value: '',
    masked: false,
    ...given.find((field) => field.path === path),
    path,
    kind: kinds[path],
    label: t(`calendar.field.${path}`, { timeZone }),
  }))
}
