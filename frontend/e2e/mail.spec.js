import { test as base, expect } from './support/fixtures.js'
import { button, choose, field, fill, link } from './support/gestures.js'
import { startMailbox } from './support/outside.js'

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
  mailbox: async ({}, use) => {
    const mailbox = await startMailbox()
    await use(mailbox)
    mailbox.stop()
  },
})

test('a mail server is set up and tested, and then carries invitations and resets', async ({ page, co, mailbox }) => {
  const recipients = () => mailbox.all.map((mail) => mail.match(/^To: .*?([\w.]+@[\w.]+)/m)[1])
  await page.goto('/settings/mail')
  await button(page, 'Set up the mail server').click()
  await choose(page, 'Encryption', 'Not encrypted')
  await fill(page, { 'Sender’s address': 'hello@example.org', Server: '127.0.0.1', Port: String(mailbox.port) })
  await button(page.getByRole('dialog'), 'Save').click()
  await button(page, 'Send a test mail').click()
  await expect(page.getByRole('region', { name: 'Mail server' }).getByRole('status')).toContainText([
    'Links in mail lead to 127.0.0.1',
    co.kim.email,
  ])
  expect(recipients()).toEqual([co.kim.email])

  await fill(page, { 'English footer': 'Regards from {name} at {company}.' })
  await expect(page.getByRole('figure').first()).toContainText('Regards from Lisa at Northwind.')
  await button(page, 'Save').click()
  await expect(field(page, 'English footer')).toHaveAttribute('aria-invalid', 'true')

  await link(page, 'People').click()
  await button(page, 'Invite someone').click()
  await fill(page, { Name: 'Sam Ortiz', 'Email address': `sam.${co.kim.email}` })
  await choose(page, 'Role', 'Sales')
  await button(page, 'Make the link').click()
  await expect(page.getByText('You can also pass this link')).toBeVisible()
  await expect.poll(recipients).toHaveLength(2)

  await page.context().clearCookies()
  await page.goto('/sign-in')
  await link(page, 'Forgot your password?').click()
  await expect(button(page, 'Ask for a link')).toBeVisible()
  await fill(page, { 'Email address': co.kim.email })
  await button(page, 'Ask for a link').click()
  await expect(page.getByText('If none arrives')).toBeVisible()
  await expect.poll(recipients).toEqual([co.kim.email, `sam.${co.kim.email}`, co.kim.email])
})
