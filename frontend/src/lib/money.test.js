import { expect, test } from 'vitest'
import { formatMoney, readMoney, typedMoney } from './money'

test.each([
  ['20', 'en', '20'],
  [' € 12,50 ', 'en', '12.50'],
  ['12.5', 'de', '12.5'],
  ['1,000.50', 'de', '1000.50'],
  ['1.000,50', 'en', '1000.50'],
  ['1 000', 'de', '1000'],
  ['1.000.000', 'de', '1000000'],
  [',5', 'de', '0.5'],
  ['0.075', 'de', '0.075'],
  ['1.250', 'en', '1.250'],
  ['1,250', 'de', '1.250'],
  ['  ', 'en', null],
])('%j in %s is %s', (text, locale, amount) => {
  expect(readMoney(text, locale)).toEqual({ amount })
})

test.each([
  ['1,250', 'en', 'ambiguousAmount'],
  ['1.250', 'de', 'ambiguousAmount'],
  ...['-1', 'ten', '1e3', '.', '€', '1,2,3', '0.0000001'].map((text) => [text, 'en', 'notAnAmount']),
])('%j in %s is refused', (text, locale, problem) => {
  expect(readMoney(text, locale)).toEqual({ problem })
})

test('an amount that a form shows is read back unchanged', () => {
  for (const locale of ['en', 'de', 'de-CH', 'en-ZA']) {
    for (let millionths = 1; millionths < 1e13; millionths = Math.ceil(millionths * 1.37)) {
      for (const amount of [(millionths / 1e6).toFixed(6), (millionths / 1e6).toFixed(3)]) {
        expect(Number(readMoney(typedMoney(amount, locale), locale).amount)).toBe(Number(amount))
      }
    }
  }
})

test('a small cost does not look like nothing', () => {
  expect(['0', '0.000042', '0.035099', '1234.5'].map((amount) => formatMoney(amount, 'EUR', 'en'))).toEqual([
    '€0.00',
    '€0.000042',
    '€0.04',
    '€1,234.50',
  ])
})
