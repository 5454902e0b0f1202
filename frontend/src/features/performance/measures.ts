import { useMoney } from '@/ui/amounts'
import type { Figures } from './figureFields'
import { formatDuration, formatNumber, formatShare, noValue, roundUp, roundUpDuration } from './numbers'
import type { performance } from './texts'

/** A figure that is followed from week to week. */
export interface Measure {
  key: keyof typeof performance.figure
  shape: 'line' | 'bars'
  format: (value: number) => string
  /** The top of its axis. */
  top: (highest: number) => number
}

export function useMeasures(): Measure[] {
  const money = useMoney()
  return [
    { key: 'approvalRate', shape: 'line', format: formatShare, top: () => 1 },
    { key: 'completed', shape: 'bars', format: formatNumber, top: (highest) => Math.max(2, roundUp(highest)) },
    { key: 'askedPerTask', shape: 'line', format: formatNumber, top: (highest) => Math.max(1, roundUp(highest)) },
    { key: 'leadTimeSeconds', shape: 'line', format: formatDuration, top: roundUpDuration },
    { key: 'costPerTask', shape: 'line', format: (value) => money(String(value)), top: roundUp },
  ]
}

export const valueIn = (week: Figures, { key }: Measure) => (week[key] === null ? null : Number(week[key]))

export function wordIn(week: Figures, measure: Measure) {
  const value = valueIn(week, measure)
  return value === null ? noValue : measure.format(value)
}
