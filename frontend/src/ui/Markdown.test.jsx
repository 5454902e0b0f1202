import i18next from 'i18next'
import { renderToStaticMarkup } from 'react-dom/server'
import { expect, test } from 'vitest'
import { column } from '@/lib/i18n/texts'
import { Markdown } from './Markdown'
import { common } from './texts'

await i18next.init({ lng: 'en', resources: { en: { translation: column({ common }, 0) } } })

const render = (text, mentions) => renderToStaticMarkup(<Markdown text={text} mentions={mentions} />)

test('HTML stays text', () => {
  const page = render('<script>alert(1)</script>\n\nand <b onclick="x()">this</b>')
  expect(page).toContain('&lt;script&gt;')
  expect(page).not.toMatch(/<script|<b /)
})

test('a picture is named, not loaded', () => {
  const page = render('![chart](https://example.org/leak.png?secret=1)')
  expect(page).toContain('[Image: chart]')
  expect(page).not.toContain('example.org')
})

test.each([
  'javascript:alert(1)',
  'JaVaScRiPt:alert(1)',
  'data:text/html,x',
  '//example.org',
  '/files/1',
  '/knowledge/../files/1',
  '/tasks/../files/1',
  'file:///notes',
])('%s is no link', (address) => {
  expect(render(`[here](${address})`)).toContain('<p>here</p>')
})

test.each(['https://example.org/a', 'mailto:kim@example.org'])(
  '%s is a link that tells the other side nothing',
  (address) => {
    expect(render(`[here](${address})`)).toMatch(new RegExp(`<a href="${address}".*noreferrer`))
  },
)

test('mentions are marked once, the longest name first, and AI members get their badge', () => {
  const page = render('@Kim Lee (HR), @kim, @Kimberly and `@Kim`', [
    { name: 'Kim', isAI: false },
    { name: 'Kim Lee (HR)', isAI: true },
  ])
  expect([...page.matchAll(/mention[^>]*>([^<]+)/g)].map((match) => match[1].trim())).toEqual(['@Kim Lee (HR)', '@kim'])
  expect(page.match(/<abbr/g)).toHaveLength(1)
})
