import { expect, test } from 'vitest'
import { decode } from './teamFile'

const text = 'name: Jürgen 😀\n'

test.each(['', '\ufeff'])('a file reads the same in UTF-8 and UTF-16, with the mark %j', (mark) => {
  expect(decode(Buffer.from(mark + text))).toBe(text)
  expect(decode(Buffer.from(mark + text, 'utf16le'))).toBe(text)
  expect(decode(Buffer.from(mark + text, 'utf16le').swap16())).toBe(text)
})

test('another encoding is refused', () => {
  expect(() => decode(Buffer.from('name: Jürgen', 'latin1'))).toThrow()
})
