import { locale } from '@/lib/i18n/language'

/** Stands for a ratio that nothing divides. */
export const noValue = '–'

export const formatNumber = (value: number) => value.toLocaleString(locale(), { maximumFractionDigits: 1 })

export const formatShare = (share: number, maximumFractionDigits = 0) =>
  share.toLocaleString(locale(), { style: 'percent', maximumFractionDigits })

function unitFor(seconds: number) {
  if (seconds < 60) return { unit: 'second', length: 1 }
  if (seconds < 3600) return { unit: 'minute', length: 60 }
  return seconds < 2 * 86_400 ? { unit: 'hour', length: 3600 } : { unit: 'day', length: 86_400 }
}

export function formatDuration(seconds: number) {
  const { unit, length } = unitFor(seconds)
  const value = seconds / length
  return value.toLocaleString(locale(), { style: 'unit', unit, maximumFractionDigits: value < 10 ? 1 : 0 })
}

/** The top of an axis: a round number that holds `highest`, and whose half is round too. */
export function roundUp(highest: number) {
  if (highest <= 0) return 1
  const power = 10 ** Math.floor(Math.log10(highest))
  return ([1, 2, 4, 6, 8].find((step) => step * power >= highest) ?? 10) * power
}

export function roundUpDuration(seconds: number) {
  const { length } = unitFor(seconds)
  return Math.max(2, roundUp(seconds / length)) * length
}
