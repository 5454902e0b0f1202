import { expect, test } from 'vitest'
import { freeName } from './freeName'

test('a proposed name gives way to a spare one when a colleague has it', () => {
  expect(freeName('Lisa', ['Tom', 'Elisa'])).toBe('Lisa')
  expect(freeName('Lisa', ['lisa'])).toBe('Jule')
  expect(freeName('Lisa', ['Lisa Roth', 'Jule'])).toBe('Kai')
  expect(freeName('', ['Lisa'])).toBe('')
})

test('no name is proposed once all are taken', () => {
  const hired = []
  while (freeName('Lisa', hired)) hired.push(freeName('Lisa', hired))
  expect(new Set(hired).size).toBe(13)
})
