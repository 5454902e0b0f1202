import { exec } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { promisify } from 'node:util'
import { expectAccessible } from './support/accessibility.js'
import { expect, test } from './support/fixtures.js'
import { act, button, choose, field, fill, link, row } from './support/gestures.js'
import { checkedReport, takeOn } from './support/model.js'

test('the team lead is hired from its profile, and writes the weekly report', async ({ page, model }) => {
  const main = page.getByRole('main')
  model.plays('Weekly report', [takeOn, checkedReport('Nothing is stuck this week.')])

  await page.goto('/team/hire')
  await link(page, 'Start from scratch').click()
  await fill(page, { Name: 'Toni' })
  await choose(page, 'Job profile', 'Team lead')
  await expect(field(page, 'Position')).toHaveValue('Team lead')
  await page.getByRole('switch', { name: 'Only certain people' }).check()
  await button(page, 'Hire').click()
  await link(page, 'Position & skills').click()
  await expect(main).toContainText('Can be addressed by')

  await link(main, 'Team').click()
  await link(page, 'Org chart').click()
  const underKim = main.getByRole('listitem').filter({ hasText: 'Kim Berger' }).getByRole('list')
  await expect(underKim).toContainText(/Toni AI\s*Team lead/)
  await link(page, 'Colleagues').click()
  await button(page, 'Edit the position of Kim Berger').click()
  await fill(page, { Position: 'Owner', Responsibilities: 'Prices\nContracts' })
  await button(page, 'Save position').click()
  await page.getByRole('searchbox').fill('contracts')
  await expect(row(page, '')).toHaveText([/Kim Berger.*Owner.*Prices · Contracts/])

  await link(page, 'Routines').click()
  await button(page, 'Add Weekly report').click()
  await expect(main).toContainText('This routine is off.')
  await link(page, 'Edit').click()
  const preview = page.getByRole('region', { name: 'Next runs' })
  await expect(preview.getByRole('listitem')).toHaveText(Array(5).fill(/^Monday.*08:00/))
  await expectAccessible(page, 'routine form')
  await page.getByRole('switch', { name: 'Keep quiet hours' }).check()
  await fill(page, { 'Quiet until': '09:00' })
  await expect(preview).toContainText('09:00 after the quiet hours')
  await choose(page, 'Repeats', 'By a cron expression')
  await fill(page, { 'Cron expression': 'now and then' })
  await button(page, 'Save').click()
  await expect(field(page, 'Cron expression')).toHaveAttribute('aria-invalid', 'true')
  await button(page, 'Cancel').click()
  await expect(main).toContainText('This routine is off.')

  // With so short a label, the drawn switch covers the middle of its input, and passes the click on.
  await page.getByRole('switch', { name: 'Switched on' }).click({ force: true })
  await expect(main).not.toContainText('This routine is off.')
  await button(page, 'Run now').click()
  await expect(row(page, 'Run by Kim Berger')).toContainText('In review')
  await expectAccessible(page, 'routine')
  await row(page, 'Run by Kim Berger').click()
  await expect(main).toContainText('Nothing is stuck this week.')
  await link(page, 'Routines').click()
  await expect(row(page, 'Weekly report')).toContainText(/Next: Monday.*08:00.*On$/)
})

test('a call from another system makes one task, and a third system hears of the result', async ({ page, co }) => {
  const dialog = page.getByRole('dialog')
  const heard = []
  const receiver = createServer(async (request, response) => response.end(void heard.push(await json(request))))
  await once(receiver.listen(0, '127.0.0.1').unref(), 'listening')
  await co.hire('Lisa')

  await page.goto('/settings/webhooks')
  await button(page, 'Add a webhook').click()
  await fill(dialog, { Name: 'Our CRM', Address: `http://127.0.0.1:${receiver.address().port}/in` })
  await button(dialog, 'Save').click()
  await expect(field(dialog, 'Signing secret')).toHaveValue(/^whsec_/)
  await button(dialog, 'Done').click()
  await button(page, 'Send a test').click()
  await expect(row(page, 'Test message')).toContainText('Delivered')
  const log = page.url()

  /** Runs the example that the dialog shows, as a person would. */
  async function callAsShown(times = 1) {
    await dialog.getByText('An example request').click()
    const script = await dialog.locator('pre').textContent()
    for (let call = 0; call < times; call++) await promisify(exec)(`${script} --fail --noproxy '*'`)
    await button(dialog, 'Done').click()
  }

  await link(page, 'Routines').click()
  await link(page, 'New routine').click()
  await fill(page, { Name: 'New orders', Title: 'Check the order' })
  await choose(page, 'Goes to', 'Lisa')
  await page.getByRole('radio', { name: 'When another system calls' }).check()
  await choose(page, 'Proof of the sender', 'A signature in a header')
  await button(page, 'Fill in for GitHub').click()
  await page.getByText('Filter and repeated calls').click()
  await button(page, 'Add a condition').click()
  await fill(page, { Field: 'message', Value: 'hello' })
  await expectAccessible(page, 'webhook form')
  await button(page, 'Create routine').click()
  await callAsShown(2)
  await expect(row(page, '')).toHaveText([/Check the order.*Called by another system.*In review/])

  await link(page, 'Edit').click()
  await choose(page, 'Proof of the sender', 'Standard Webhooks')
  await button(page, 'Save').click()
  await button(dialog, 'Done').click()
  await act(page, 'New orders', 'Replace the secret')
  await button(dialog, 'Replace the secret').click()
  await callAsShown()
  await expect(row(page, 'In review')).toHaveCount(2)

  await page.goto(log)
  await expect(row(page, 'Check the order')).toHaveText([/Delivered/, /Delivered/])
  expect(heard).toHaveLength(3)
  await expectAccessible(page, 'webhook')
})
