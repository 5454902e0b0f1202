import { expect, test } from './support/fixtures.js'
import { button, card, choose, link, row } from './support/gestures.js'
import { ask, hang, prose, report, takeOn } from './support/model.js'

test('questions, results and failures are settled by keyboard', async ({ page, co, model }) => {
  const lisa = await co.hire('Lisa')
  await co.assign(lisa, 'Book the venue', [ask('Which day?'), hang], 'WAITING_FOR_REPLY')
  const max = await co.hire('Max')
  await co.assign(
    max,
    'Draft the greeting',
    [(seen) => report(seen.includes('Be warmer') ? 'Dear friends' : 'Dear all')],
    'DONE',
  )
  await co.assign(max, 'Sort the archive', [prose], 'FAILED')

  await page.goto('/decisions')
  await expect(link(page, 'Decisions 3')).toBeVisible()
  /** Presses a key once the row with this text has the focus and shows what the key stands for. */
  async function press(key, text, control) {
    await expect(row(page, text)).toBeFocused()
    await expect(button(row(page, text), control)).toBeVisible()
    await page.keyboard.press(key)
  }

  await expect(row(page, '')).toHaveCount(3)
  await page.keyboard.press('j')
  await press('r', 'Which day?', 'Send answer')
  await page.keyboard.type('Friday')
  await page.keyboard.press('Control+Enter')
  await expect(row(page, 'Book the venue')).toBeHidden()

  await press('r', 'Dear all', 'Return')
  await page.getByLabel('What should change?').fill('Be warmer')
  await page.keyboard.press('Control+Enter')
  await expect(row(page, '')).toContainText(['Sort the archive', 'Draft the greeting'])

  model.plays('Sort the archive', [report('All sorted')])
  await press('a', 'Sort the archive', 'Put back in the queue')
  await expect(row(page, '')).toContainText(['Dear friends', 'Sort the archive'])

  await page.keyboard.press('j')
  await expect(row(page, 'All sorted')).toBeFocused()
  await page.keyboard.press('k')
  await press('a', 'Dear friends', 'Accept')
  await press('a', 'All sorted', 'Accept')
  await expect(page.getByText('Nothing needs you')).toBeVisible()
})

test('a failed task goes to someone else or is cancelled', async ({ page, co }) => {
  const lisa = await co.hire('Lisa')
  await co.assign(lisa, 'Water the plants', [prose], 'FAILED')
  await co.assign(lisa, 'Find the lost key', [prose], 'FAILED')
  await co.assign(lisa, 'Count the stars', [prose], 'FAILED')
  await page.goto('/decisions')
  await row(page, 'Count the stars').click()
  await button(row(page, 'Count the stars'), 'Cancel the task').click()
  await expect(row(page, 'Count the stars')).toBeHidden()

  // What was settled on another page does not come back from the cache.
  await row(page, 'Water the plants').click()
  await link(page, 'Open the task').click()
  await choose(page, 'Status', 'Cancelled')
  await link(page, 'Decisions 1').click()
  await expect(row(page, 'Find the lost key')).toContainText('could not complete')
  await expect(row(page, 'Water the plants')).toBeHidden()
  await choose(page, 'Give it to someone else', 'Kim Berger')
  await expect(page.getByText('Nothing needs you')).toBeVisible()
  await link(page, 'Home').click()
  await expect(page.getByRole('region', { name: 'Your tasks' })).toContainText('Find the lost key')
})

test('work is stopped and put back in the queue, from the card and from All work', async ({ page, co, model }) => {
  const task = await co.assign(await co.hire('Lisa'), 'Read the long contract', [takeOn, hang], 'WORKING')
  await page.goto('/team/work')
  await link(page, 'Open 1').click()
  await expect(page).toHaveURL(/state=OPEN/)
  await expect(row(page, 'Read the long contract')).toContainText('Working')
  await page.goto(`/tasks/${task.id}`)
  await button(card(page), 'Stop').click()
  await expect(card(page)).toContainText('was stopped')

  await page.goto('/team/work?state=OPEN')
  await expect(link(page, 'Open 0')).toBeVisible()
  await expect(row(page, 'Read the long contract')).toHaveCount(0)
  await link(page, 'Stopped 1').click()
  await expect(page).toHaveURL(/state=STOPPED/)
  model.plays('Read the long contract', [report('It is sound.')])
  await button(page, 'Put back in the queue').click()
  await link(page, 'Reported 1').click()
  await page.getByText('Details and steps').click()
  await expect(row(page, 'Read the long contract')).toContainText('Reported the result It is sound.')
})

test('notifications lead to their task and are marked as read', async ({ page, co }) => {
  const sam = await co.join('Sam Ortiz', 'support')
  await page.goto('/notifications')
  await expect(page.getByText('You are up to date')).toBeVisible()
  for (const title of ['Sign the lease', 'Call the bank']) {
    await sam.send('createTask', 'CreateTaskInput', { brandId: co.brandId, title, assigneeId: co.kim.id })
  }
  await expect(link(page, 'Notifications 2')).toBeVisible()
  await row(page, 'Sign the lease').click()
  await expect(page.getByRole('heading', { name: 'Sign the lease' })).toBeVisible()
  await link(page, 'Notifications 1').click()
  await button(page, 'Mark all as read').click()
  await expect(link(page, 'Notifications')).toBeVisible()
})
