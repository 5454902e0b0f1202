import { t } from 'i18next'
import type { Weekday } from '@/lib/api/graphql'
import { keysOf } from '@/lib/i18n/texts'
import { members } from './texts'

export interface Hours {
  days: Weekday[]
  from: string
  to: string
  timeZone: string
}

export const weekdays = keysOf(members.day)

/** Without the type name that the client adds to what it reads, and that an input refuses. */
export const asHours = (hours: Hours | null) =>
  hours && { days: hours.days, from: hours.from, to: hours.to, timeZone: hours.timeZone }

export function describeHours(hours: Hours | null) {
  if (!hours) return t('members.hours.anyTime')
  const days = weekdays.filter((day) => hours.days.includes(day)).map((day) => t(`members.day.${day}`))
  return `${days.join(', ')} · ${hours.from}–${hours.to} · ${hours.timeZone}`
}
