import { expect, test } from 'vitest'
import { daysOf, readPeriod } from './period'

test.each([
  ['week', '2027-01-03', '2026-12-28', '2027-01-03'],
  ['days30', '2028-03-01', '2028-02-01', '2028-03-01'],
  ['month', '2028-02-10', '2028-02-01', '2028-02-29'],
  ['lastMonth', '2027-01-31', '2026-12-01', '2026-12-31'],
  ['lastMonth', '2027-03-31', '2027-02-01', '2027-02-28'],
])('%s on %s runs from %s to %s', (period, today, from, until) => {
  expect(daysOf({ period }, today)).toEqual({ from, until })
})

test('an address keeps only days of the calendar, and they come before a preset', () => {
  expect(readPeriod({ period: 'year', from: '2027-02-30', until: '0002-01-01' })).toEqual({ period: 'year' })
  expect(readPeriod({ period: 'year', from: '2027-02-28' })).toEqual({ period: 'custom', from: '2027-02-28' })
})
