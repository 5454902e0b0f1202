import { oneOf } from './address'

export const presets = ['today', 'week', 'days30', 'month', 'lastMonth', 'year'] as const
export type Preset = (typeof presets)[number]

/** Both days count. */
export interface Days {
  from?: string
  until?: string
}

/** A period as an address holds it. A preset moves on with the calendar. */
export interface Period extends Days {
  period?: Preset | 'custom'
}

const dayAt = (year: number, month: number, day: number) =>
  new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10)

const partsOf = (day: string) => day.split('-').map(Number) as [year: number, month: number, day: number]

/** A date field passes through years such as 0002 while someone types. */
export const asDay = (value: unknown) =>
  typeof value === 'string' && /^[1-9]\d{3}-\d\d-\d\d$/.test(value) && dayAt(...partsOf(value)) === value
    ? value
    : undefined

export function readPeriod(search: Record<string, unknown>): Period {
  const from = asDay(search.from)
  const until = asDay(search.until)
  return { period: from || until ? 'custom' : oneOf([...presets, 'custom'], search.period), from, until }
}

/** Swedish writes a day as the API does. */
export const todayIn = (timeZone: string) => new Date().toLocaleDateString('sv', { timeZone })

export function daysOf({ period, from, until }: Period, today: string): Days {
  if (!period || period === 'custom') return { from, until }
  const [year, month, day] = partsOf(today)
  return {
    today: { from: today, until: today },
    week: { from: dayAt(year, month, day - 6), until: today },
    days30: { from: dayAt(year, month, day - 29), until: today },
    month: { from: dayAt(year, month, 1), until: dayAt(year, month + 1, 0) },
    lastMonth: { from: dayAt(year, month - 1, 1), until: dayAt(year, month, 0) },
    year: { from: dayAt(year, 1, 1), until: dayAt(year, 12, 31) },
  }[period]
}
