import { password } from './support/company.js'
import { expect, test } from './support/fixtures.js'
import { act, button, choose, field, fill, link, row } from './support/gestures.js'

test('an invited person joins with a custom role, and sees only what it allows', async ({ page, co }) => {
  const { id } = await co.addTask('Count the stock')
  await page.goto('/settings/teams')
  await button(page, 'New team').click()
  await fill(page, { Name: 'Warehouse' })
  await button(page, 'Save').click()
  await expect(row(page, 'Warehouse')).toBeVisible()
  await link(page, 'Roles').click()
  await button(page, 'New role').click()
  await fill(page, { Name: 'Reader' })
  await button(page, 'Save').click()
  await expect(row(page, 'Reader')).toContainText('Read tasks')

  await link(page, 'People').click()
  await button(page, 'Invite someone').click()
  await fill(page, { Name: 'Sam Ortiz', 'Email address': `sam.${co.kim.email}` })
  await choose(page, 'Role', 'Reader')
  await choose(page, 'Team', 'Warehouse')
  await button(page, 'Make the link').click()
  const invitation = await field(page, 'Link').inputValue()
  await expect(row(page, 'Sam Ortiz')).toContainText('Works until')

  await page.context().clearCookies()
  await page.goto(invitation)
  await expect(page.getByRole('heading')).toHaveText('Join Northwind')
  await fill(page, { Password: password })
  await button(page, 'Join').click()
  await expect(page.getByRole('navigation', { name: 'Main' }).getByRole('link')).toHaveText([
    'Home',
    'Decisions',
    'Tasks',
    'Tickets',
    'Messages',
    'My agents',
    'Knowledge',
    'Notifications',
    'Settings',
  ])
  await expect(page.getByRole('region', { name: 'Needs you' })).toBeVisible()
  await expect(button(page, 'New task')).toBeHidden()
  await page.goto(`/tasks/${id}`)
  await expect(field(page, 'Status')).not.toBeEditable()
  await expect(field(page, 'Comment')).toBeHidden()
  await page.goto('/settings/people')
  await expect(page.getByText('There is nothing here')).toBeVisible()
  await expect(page.getByRole('navigation', { name: 'Settings' }).getByRole('link')).toHaveText([
    'Profile',
    'Password and sessions',
    'Linked chats',
    'API tokens',
  ])

  await page.goto(invitation)
  await expect(page.getByRole('heading')).toHaveText('Invitation')
})

test('a reset link sets a new password, and people are moved and removed', async ({ page, co, browser }) => {
  await co.join('Sam Ortiz', 'support')
  await page.goto('/settings/people')
  await act(page, 'Sam Ortiz', 'Change role, team or supervisor')
  await choose(page, 'Role', 'Sales')
  await button(page, 'Save').click()
  await expect(row(page, 'Sam Ortiz')).toContainText('Sales')

  await act(page, 'Sam Ortiz', 'Make a password reset link')
  const sam = await browser.newPage()
  await sam.goto(await field(page, 'Link').inputValue())
  await fill(sam, { 'New password': 'another long password' })
  await button(sam, 'Save and sign in').click()
  await expect(sam.getByRole('heading', { level: 1 })).toHaveText('Hello, Sam Ortiz')

  await button(page, 'Done').click()
  await act(page, 'Sam Ortiz', 'Remove')
  await button(page.getByRole('dialog'), 'Remove').click()
  await expect(row(page, 'Sam Ortiz')).toBeHidden()
  await expect(sam.getByText('You belong to no brand')).toBeVisible()
  await sam.close()
})

test('after a new password and signing out, signing in leads back to the wanted page', async ({ page, co }) => {
  await page.goto('/settings/security')
  await fill(page, { 'Current password': password, 'New password': 'another long password' })
  await button(page, 'Change password').click()
  await expect(page.getByText('Password changed.')).toBeVisible()
  await button(page, 'Kim Berger').click()
  await page.getByRole('menuitem', { name: 'Sign out' }).click()
  await expect(page).toHaveURL(/sign-in/)
  await expect(button(page, 'Sign in')).toBeVisible()

  await page.goto('/tasks?view=board')
  await fill(page, { 'Email address': co.kim.email, Password: password })
  await button(page, 'Sign in').click()
  await expect(
    page
      .getByText(/password/i)
      .and(page.locator('[role=alert] *, [id$=error]'))
      .first(),
  ).toBeVisible()
  await fill(page, { Password: 'another long password' })
  await button(page, 'Sign in').click()
  await expect(page).toHaveURL('/tasks?view=board')
})

test('an absence names a deputy, and a new role keeps the supervisor', async ({ page, co }) => {
  await co.join('Sam Ortiz', 'admin')
  await page.goto('/settings')
  await choose(page, 'Notices by mail', 'One digest a day')
  await button(page, 'Plan an absence').click()
  await fill(page, { 'Last day': '2099-01-31' })
  await choose(page, 'Deputy', 'Sam Ortiz')
  await button(page.getByRole('dialog'), 'Save').click()
  await expect(page.getByText('31 Jan 2099; Sam Ortiz stands in')).toBeVisible()
  await expect(field(page, 'Notices by mail')).toHaveValue(/^One digest/)

  await link(page, 'People').click()
  await act(page, 'Sam Ortiz', 'Change role, team or supervisor')
  await choose(page, 'Supervisor', /Kim Berger.*Absent until/)
  await button(page, 'Save').click()
  await expect(row(page, 'Reports to Kim Berger')).toBeVisible()
  await act(page, 'Sam Ortiz', 'Change role, team or supervisor')
  await choose(page, 'Role', 'Sales')
  await button(page, 'Save').click()
  await expect(row(page, 'Reports to Kim Berger')).toContainText('Sales')

  await act(page, 'Kim Berger', 'Change the absence')
  await button(page, 'End the absence').click()
  await expect(row(page, 'stands in')).toBeHidden()
})
