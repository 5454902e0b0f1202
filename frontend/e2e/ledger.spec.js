import { readFile } from 'node:fs/promises'
import { expect, test } from './support/fixtures.js'
import { button, choose, fill, link, row } from './support/gestures.js'
import { report, takeOn } from './support/model.js'

test('the cost of a task is found by member, and its steps are filtered and exported', async ({ page, co }) => {
  const lisa = await co.hire('Lisa')
  await co.assign(lisa, '=Count the stock', [takeOn, report('42')], 'DONE')
  await co.addTask('Call Max')

  await page.goto('/team/cost')
  const byMember = page.getByRole('region', { name: 'By member' })
  await expect(byMember.getByRole('row', { name: /Lisa/ })).toContainText('of its budget of $20.00')
  await byMember.getByRole('link', { name: /Lisa/ }).click()
  await expect(page.getByText('Cost: Lisa')).toBeVisible()
  await expect(page.getByRole('row', { name: /Tasks and messages/ })).toContainText('$0.006')
  await choose(page, 'Period', 'Last month')
  await expect(page.getByText('No calls in this period')).toBeVisible()
  await choose(page, 'Period', 'Choose days')
  await fill(page, { 'Last day': '2020-01-01' })
  await expect(page.getByRole('alert')).toHaveText('The last day cannot lie before the first one.')

  await page.goto('/settings/audit')
  await choose(page, 'Action', /^Task created$/)
  await choose(page, 'Period', 'Last 7 days')
  await expect(page.getByText('2 entries')).toBeVisible()
  await fill(page, { 'Search by name': 'STOCK' })
  await expect(page.getByText('1 entry')).toBeVisible()
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export CSV').click()])
  expect(download.suggestedFilename()).toMatch(/^audit-log-[\d-]+\.csv$/)
  const file = await readFile(await download.path(), 'utf8')
  expect(file).toContain("PERSON,Kim Berger,task.created,'=Count the stock")
  expect(file).not.toMatch(/Call Max|member\.hired/)

  await link(page, 'Clear the filter').click()
  await expect(row(page, 'Log exported')).toContainText('Entries: 1')
})
