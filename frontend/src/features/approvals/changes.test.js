import { expect, test } from 'vitest'
import { readChanges } from './changes'

const field = (path, kind, value, masked = false) => ({ path, label: path, kind, value, masked })
const change = (one, text, original = {}, locale = 'en') => readChanges([one], { 0: text }, original, locale)

test('only what differs is sent, in its own type', () => {
  const fields = [
    field('id', 'TEXT', '1042'),
    field('items.0.price', 'NUMBER', '18.9'),
    field('notify', 'BOOLEAN', 'false'),
    field('zip', 'TEXT', '01067'),
    field('note', 'LONG_TEXT', 'Torn'),
    field('iban', 'TEXT', '•••• 3000', true),
  ]
  const typed = { 0: '1042', 1: '9,45', 2: 'true', 3: '01069', 4: ' ', 5: '•••• 3001' }
  expect(readChanges(fields, typed, {}, 'de')).toEqual({
    changes: { 'items.0.price': 9.45, notify: true, zip: '01069', note: null },
    problems: [],
  })
})

test.each([
  ['-3', -3],
  ['1,250.50', 1250.5],
  [' 52.5200066 ', 52.5200066],
])('the number %s is read', (text, n) => {
  expect(change(field('n', 'NUMBER', '1'), text).changes).toEqual({ n })
})

test.each([
  ['ten', 'notANumber'],
  ['-', 'notANumber'],
  ['9007199254740993', 'notANumber'],
  ['1,250', 'ambiguousAmount'],
])('the number %s is refused', (text, problem) => {
  expect(change(field('n', 'NUMBER', '1'), text)).toEqual({ changes: {}, problems: [[0, problem]] })
})

test('a list keeps the type of its entries, also under a key with a dot', () => {
  const original = { 'a.b': { ids: [1, 1.125] }, codes: ['7', ' '] }
  expect(change(field('a.b.ids', 'LIST', '1\n1.125'), '1.125\n\n3', original, 'de').changes).toEqual({
    'a.b.ids': [1.125, 3],
  })
  expect(change(field('codes', 'LIST', '7\n" "'), '8\n" "', original).changes).toEqual({ codes: ['8', ' '] })
})
