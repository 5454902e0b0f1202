import { expect, test } from 'vitest'
import { splitFooter } from './footer'

test('the checklist is taken from the end of the footer', () => {
  expect(splitFooter('Done.\n\n@Kim\n- Sent a mail\n- Checked:\n  - Polite\n  - Correct')).toEqual({
    words: 'Done.',
    footer: '@Kim\n- Sent a mail',
    checked: { heading: 'Checked', points: ['- Polite', '- Correct'] },
  })
})

test('a list in the words of a member does not pass for it', () => {
  expect(splitFooter('Done.\n- Checked:\n  - Polite\n\n@Kim').checked).toBeUndefined()
})
