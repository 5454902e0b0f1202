import { expect, test } from 'vitest'
import { splitLinks } from './links'

const linksIn = (text) => splitLinks(text).flatMap(({ href }) => href ?? [])

test.each([
  ['See https://example.org/a?b=1, please.', ['https://example.org/a?b=1']],
  ['[Your bank](http://example.net/x) <https://example.org>', ['http://example.net/x', 'https://example.org/']],
  ['https://exаmple.org/', ['https://xn--exmple-4nf.org/']],
  ['https://example.org/\u202Efdp.exe', ['https://example.org/%E2%80%AEfdp.exe']],
  ['https://bank.example@example.net/', []],
  ['javascript:alert(1) http://[ www.example.org', []],
])('the links in %s are their real addresses, and no text is lost', (text, links) => {
  expect(linksIn(text)).toEqual(links)
  expect(splitLinks(text).reduce((whole, piece) => whole + piece.text, '')).toBe(text)
})
