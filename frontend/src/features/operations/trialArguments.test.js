import { expect, test } from 'vitest'
import { nestArguments, readArgument } from './trialArguments'

test.each([
  ['007', 'string', { value: '007' }],
  ['["a", "b"]', 'string', { value: ['a', 'b'] }],
  ['[draft] Hello', 'string', { value: '[draft] Hello' }],
  [' 9007199254740993 ', 'integer', { value: '9007199254740993' }],
  ['12,50', 'number', { value: '12.50' }],
  ['1,250', 'number', { problem: 'notNumber' }],
  ['false', 'boolean', { value: false }],
  ['{"a": 1}', 'object', { value: { a: 1 } }],
  ['{a: 1}', 'object', { problem: 'notJson' }],
  ['plain words', '', { value: 'plain words' }],
])('%s as %s', (text, type, reading) => {
  expect(readArgument(text, type)).toEqual(reading)
})

test('dotted paths nest, and empty fields are left out', () => {
  const known = ['id', 'to.city', 'to.street', 'note'].map((path) => ({ path, type: 'string' }))
  expect(nestArguments(known, ['7', 'Kiel', 'Pier 1', ' '])).toEqual({
    id: '7',
    to: { city: 'Kiel', street: 'Pier 1' },
  })
})

test('a name from a document cannot reach a prototype', () => {
  nestArguments([{ path: '__proto__.reached', type: 'string' }], ['yes'])
  expect({}.reached).toBeUndefined()
})
