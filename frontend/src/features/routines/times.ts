import { locale } from '@/lib/i18n/language'

/** On the clock of the schedule's own time zone. */
export const formatRun = (time: string, timeZone: string) =>
  new Date(time).toLocaleString(locale(), {
    timeZone,
    weekday: 'long',
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
  })
