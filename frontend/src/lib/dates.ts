import { t } from 'i18next'
import { locale } from './i18n/language'

const units = [
  ['year', 31_536_000],
  ['month', 2_592_000],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const

/** The time that has passed, in its largest whole unit. Under a minute, there is none. */
function elapsed(time: string, now: number) {
  const seconds = (now - Date.parse(time)) / 1000
  const fitting = units.find(([, length]) => seconds >= length)
  return fitting && { unit: fitting[0], count: Math.floor(seconds / fitting[1]) }
}

export function formatAgo(time: string, now: number) {
  const span = elapsed(time, now)
  if (!span) return t('common.justNow')
  return new Intl.RelativeTimeFormat(locale(), { style: 'short' }).format(-span.count, span.unit)
}

export function formatSince(time: string, now: number) {
  const span = elapsed(time, now)
  return span?.count.toLocaleString(locale(), { style: 'unit', unit: span.unit, unitDisplay: 'long' })
}

export const formatTime = (time: string) =>
  new Date(time).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' })

export const formatClock = (time: string) => new Date(time).toLocaleTimeString(locale(), { timeStyle: 'short' })

/** The day on which a moment falls for the viewer. */
export function formatDayOf(time: string) {
  const date = new Date(time)
  const today = new Date()
  if (date.toDateString() === today.toDateString()) return t('common.today')
  const year = date.getFullYear() === today.getFullYear() ? undefined : 'numeric'
  return date.toLocaleDateString(locale(), { weekday: 'long', day: 'numeric', month: 'long', year })
}

/** A calendar day is the same in every time zone. */
export function formatDay(day: string) {
  const date = new Date(`${day}T12:00`)
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric'
  return date.toLocaleDateString(locale(), { day: 'numeric', month: 'short', year })
}

export const isPast = (day: string) => new Date(`${day}T23:59:59`) < new Date()

export const browserTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone
