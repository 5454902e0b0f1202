import { setUp } from './support/company.js'
import { alone, expect } from './support/fixtures.js'
import { button, choose, fill, link, row } from './support/gestures.js'

const test = alone
test.use({ command: 'serve --no-worker' })

test('the operator is told that no worker is alive, and that links work only here', async ({ page, server }) => {
  await (await setUp(server)).signIn(page.context())
  await page.goto('/')
  await expect(page.getByRole('alert')).toContainText('No worker is alive')
  await link(page, 'Show the system').click()
  await expect(page.getByRole('alert')).toContainText('Start one with “tenure worker”')
  await expect(row(page, 'Server')).toContainText('Running')
  await expect(page.getByText('Invitations and other links work only on this machine')).toBeVisible()

  const stopWorker = server.addWorker()
  try {
    await expect(page.getByText('One worker is alive')).toBeVisible({ timeout: 60_000 })
    await expect(row(page, 'Worker')).toContainText('0 of 64 sessions')
  } finally {
    await stopWorker()
  }

  await link(page, 'People').click()
  await button(page, 'Invite someone').click()
  await fill(page, { Name: 'Sam Ortiz', 'Email address': 'sam@example.org' })
  await choose(page, 'Role', 'Sales')
  await button(page, 'Make the link').click()
  await expect(page.getByRole('dialog')).toContainText('This link works only on the machine that runs Tenure')
})
