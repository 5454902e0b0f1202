import { expectAccessible } from './support/accessibility.js'
import { startCalendar } from './support/calendar.js'
import { test as base, expect } from './support/fixtures.js'
import { act, button, choose, field, fill, row } from './support/gestures.js'

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
  calendar: async ({}, use) => {
    const calendar = await startCalendar()
    await use(calendar)
    calendar.stop()
  },
})

const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10)

test('a person connects a calendar, sees its next events and its trouble, and removes it', async ({ page, calendar }) => {
  calendar.add('Board meeting', `${inDays(2)} 09:00`)
  calendar.add('Dentist', `${inDays(3)} 15:30`, 'CLASS:PRIVATE')
  const dialog = page.getByRole('dialog')
  await page.goto('/settings/my-mail')
  await button(page, 'Connect a calendar').click()
  await field(dialog, 'Time zone').fill('Berlin')
  await choose(dialog, 'Time zone', 'Europe/Berlin')
  await fill(dialog, { 'Server or address': calendar.url, 'User name': 'kim', Password: 'a wrong one' })
  await button(dialog, 'Connect').click()
  await expect(dialog).toContainText('The calendar refused the sign-in.')
  await fill(dialog, { Password: calendar.password })
  await button(dialog, 'Connect').click()
  await dialog.getByRole('radio', { name: 'Work' }).check()
  await button(dialog, 'Connect').click()

  await button(page, 'Show my next events').click()
  await expect(row(page, 'Board meeting')).toContainText('9:00')
  await expect(row(page, 'Dentist')).toContainText('your assistant sees only the time')
  await expectAccessible(page, 'the calendar')

  calendar.password = 'a new one'
  await button(page, 'Show my next events').click()
  const trouble = page.getByRole('alert').filter({ hasText: 'Not working' })
  await expect(trouble).toContainText('Check the user name and the password.')
  await button(trouble, 'Edit').click()
  await fill(dialog, { Password: calendar.password })
  await button(dialog, 'Save').click()
  await expect(trouble).toBeHidden()

  await act(page, 'Work', 'Remove')
  await button(dialog, 'Remove').click()
  await expect(page.getByText('No calendar yet')).toBeVisible()
})
