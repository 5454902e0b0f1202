import { readFile } from 'node:fs/promises'
import { expectAccessible } from './support/accessibility.js'
import { expect, test } from './support/fixtures.js'
import { button, field, fill, link, row } from './support/gestures.js'

test('the operator hands out and erases a customer’s data, and sets a retention period', async ({
  page,
  shared,
  co,
}) => {
  const email = `${co.brandId.toLowerCase()}@example.org`
  const task = await co.addTask('Refund the walrus', { customer: { name: 'Zora Quux', addresses: [email] } })
  await co.addTask('Call Zora Quux back')
  await shared.operator.signIn(page.context())

  await page.goto('/settings/privacy')
  await fill(page, { 'Their mail address': email.toUpperCase() })
  await button(page.getByRole('main'), 'Search').click()
  await expect(row(page, 'Tasks')).toContainText('1 record')
  await button(page, 'Search for it too').click()
  await expect(row(page, 'Tasks')).toContainText('2 records')
  await expectAccessible(page, 'found')
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Download the archive').click()])
  expect(await readFile(await download.path(), 'latin1')).toContain('index.html')

  await button(page, 'Erase this person').click()
  await expect(page.getByRole('dialog')).toContainText('2 open tasks are cancelled.')
  const confirmation = field(page, `Type ${email} to confirm`)
  await confirmation.fill('someone@example.org')
  await button(page, 'Erase for good').click()
  await expect(confirmation).toHaveAccessibleDescription(/address again/)
  await confirmation.fill(email)
  await button(page, 'Erase for good').click()
  await expect(page.getByText('The person has been erased.')).toBeVisible()
  await expect(field(page, 'Their mail address')).toHaveValue('')
  await expect(row(page, 'Ordered by Olga Operator').first()).toContainText('Done')
  expect(await co.kim.call('query($id: ID!) { task(id: $id) { title } }', task)).toEqual({ title: '[erased]' })

  await link(page, 'Retention').click()
  await expect(page.getByText('Nothing is due with these periods.')).toBeVisible()
  await fill(page, { Lessons: '200' })
  await button(page, 'Save').click()
  await expect(field(page, 'Lessons')).toHaveAccessibleDescription(/0 to 120/)
  await fill(page, { Lessons: '36' })
  await button(page, 'Save').click()
  await link(page, 'Installation log').click()
  await expect(row(page, 'Retention periods changed').first()).toContainText('Lessons, in months')
})
