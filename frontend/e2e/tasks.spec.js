import { expect, test } from './support/fixtures.js'
import { act, button, card, choose, chooseFile, field, fill, link, row } from './support/gestures.js'
import { report } from './support/model.js'

test('a new task keeps every field, and says when its member is not working', async ({ page, co }) => {
  const lisa = await co.hire('Lisa', { draft: true })
  await co.join('Sam Ortiz', 'support')
  let cardSubscriptions = 0
  page.on('websocket', (socket) =>
    socket.on('framesent', ({ payload }) => (cardSubscriptions += payload.includes('taskCard'))),
  )
  const dialog = page.getByRole('dialog')
  await page.goto('/tasks')
  await expect(page.getByText('No open tasks')).toBeVisible()
  await page.keyboard.press('c')
  await button(dialog, 'Create task').click()
  await expect(field(page, 'Title')).toHaveAccessibleDescription('This cannot be empty.')

  await fill(page, { Title: 'Compare three offers', Description: 'Look at **delivery** too.' })
  await page.keyboard.press('Escape')
  await expect(dialog).toBeHidden()
  await page.keyboard.press('c')
  await expect(field(page, 'Title')).toHaveValue('Compare three offers')

  const inDialog = (label) => dialog.getByLabel(label, { exact: true })
  for (const [label, option] of [
    ['Assignee', 'Lisa'],
    ['Type', 'Research'],
    ['Priority', 'Urgent'],
    ['Add a watcher', 'Sam Ortiz'],
  ]) {
    await inDialog(label).click()
    await page.getByRole('option', { name: option }).click()
  }
  await expect(dialog).toContainText('Lisa is not working right now')
  await fill(page, { 'Due date': '2099-03-31' })
  await dialog.getByRole('switch').check()
  await button(dialog, 'Create task').click()

  await expect(card(page)).toContainText('has this in the queue')
  await expect(page.locator('main strong')).toHaveText('delivery')
  await expect(field(page, 'Type')).toHaveValue('Research')
  await expect(field(page, 'Priority')).toHaveValue('Urgent')
  await expect(field(page, 'Due date')).toHaveValue('2099-03-31')
  await expect(page.getByRole('switch', { name: 'Private' })).toBeChecked()
  await page.getByRole('switch', { name: 'AI may see pay' }).click()
  await button(page, 'Allow pay').click()
  await expect(page.getByText('Allowed by Kim Berger')).toBeVisible()
  await expect(button(page, 'Remove Sam Ortiz')).toBeVisible()

  await test.step('the card follows its member through its subscription alone', async () => {
    await page.route('/graphql', (route) => route.abort())
    await co.kim.call('mutation($id: ID!) { updateMember(id: $id, input: { name: "Lena" }) { id } }', { id: lisa.id })
    await expect(card(page)).toContainText('Lena is still a draft')
    expect(cardSubscriptions).toBe(1)
    await page.unroute('/graphql')
  })

  await button(card(page), 'Switch on').click()
  await expect(card(page)).toContainText('has reported a result')
})

test('a task is edited in place, and text stays text', async ({ page, co, model }) => {
  await co.hire('Lisa Lang')
  const { id } = await co.addTask('Plan the fair')
  model.plays('Plan the autumn fair', [
    report('<img src=x onerror=alert(1)> ![map](https://example.org/map.png) [go](javascript:alert(1))'),
  ])
  await page.goto(`/tasks/${id}`)
  await button(page, 'Edit title and description').click()
  await fill(page, { Title: 'Plan the autumn fair' })
  await button(page, 'Save').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Plan the autumn fair')

  await choose(page, 'Priority', 'High')
  await fill(page, { 'Due date': '2099-10-01' })
  await choose(page, 'Assignee', 'Kim Berger')
  const read = () => co.kim.call('query($id: ID!) { task(id: $id) { priority dueDate assignee { name } } }', { id })
  await expect.poll(read).toEqual({ priority: 'HIGH', dueDate: '2099-10-01', assignee: { name: 'Kim Berger' } })

  const attachments = page.getByRole('region', { name: 'Attachments' })
  await chooseFile(
    button(attachments, 'Attach files'),
    'plan.dwg',
    Buffer.from([0, 1, 2, 255, 0, 7]),
    'application/octet-stream',
  )
  await expect(attachments).toContainText('AI members cannot read this')
  await button(page, 'Remove plan.dwg').click()
  await button(page.getByRole('dialog'), 'Remove').click()
  await expect(link(page, 'plan.dwg')).toBeHidden()

  await field(page, 'Comment').pressSequentially('Hello @li')
  await expect(page.getByRole('option', { name: 'Lisa Lang' })).toBeVisible()
  await page.keyboard.press('Enter')
  await page.keyboard.type('have a look')
  await expect(field(page, 'Comment')).toHaveValue('Hello @Lisa Lang have a look')
  await button(page, 'Comment').click()
  await expect(page.getByRole('article').first()).toContainText('@Lisa Lang AI have a look')
  await expect(field(page, 'Comment')).toHaveValue('')

  const result = page.getByRole('article').last()
  await expect(result).toContainText('<img src=x onerror=alert(1)> [Image: map] go')
  await expect(result.locator('img, a')).toHaveCount(0)
})

test('search and filters live in the address, and long lists grow', async ({ page, co }) => {
  await co.addTask('Renew insurance 007', { priority: 'HIGH', assigneeId: co.kim.id })
  await Promise.all(Array.from({ length: 51 }, (_, index) => co.addTask(`Order part ${index}`)))
  await page.goto('/tasks')
  await expect(row(page, 'Order part')).toHaveCount(50)
  await button(page, 'Show more').click()
  await expect(row(page, 'Renew insurance')).toBeVisible()
  await co.addTask('Water the plants')
  await expect(row(page, 'Water the plants')).toBeVisible()
  await expect(row(page, '')).toHaveCount(53)

  await fill(page, { 'Search tasks': '007' })
  await expect(row(page, '')).toHaveCount(1)
  await choose(page, 'Priority', 'High')
  await choose(page, 'Assignee', 'Kim Berger')
  await expect(page).toHaveURL(/q=007&assignee=\w+&priority=HIGH/)
  await page.reload()
  await expect(field(page, 'Search tasks')).toHaveValue('007')
  await expect(row(page, '')).toHaveText([/Renew insurance/])
  await choose(page, 'Type', 'Writing')
  await link(page, 'Show all tasks').click()
  await expect(page.getByText('53 tasks')).toBeVisible()
})

test('cards move on the board by dragging and by menu', async ({ page, co }) => {
  await co.addTask('Paint the hall')
  await co.assign(await co.hire('Lisa'), 'Write the notice', [report('Wet paint')], 'DONE')
  const column = (name) => page.getByRole('region', { name, exact: true })
  await page.goto('/tasks?view=board')
  await column('Open').getByRole('article').dragTo(column('In progress'))
  await expect(column('In progress')).toContainText('Paint the hall')
  await act(page, 'Paint the hall', 'Done')
  await expect(column('Done')).toContainText('Paint the hall')
  await act(page, 'Write the notice', 'Open')
  await expect(page.getByRole('dialog')).toContainText('What should change?')
})

test('the keyboard finds and opens things', async ({ page, co }) => {
  await co.addTask('Older errand')
  await co.addTask('Newer errand')
  await page.goto('/tasks')
  await expect(row(page, 'errand')).toHaveCount(2)
  for (const key of ['j', 'j', 'k', 'Enter']) await page.keyboard.press(key)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Newer errand')

  await page.keyboard.press('Control+k')
  await page.getByPlaceholder('Search tasks, members, knowledge and pages').fill('older')
  await expect(page.getByRole('button', { name: 'Older errand' })).toBeVisible()
  await page.keyboard.press('Enter')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Older errand')
  await expect(page.getByRole('dialog')).toBeHidden()

  await page.keyboard.press('?')
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible()
})
