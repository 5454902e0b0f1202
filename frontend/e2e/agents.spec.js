import { expectAccessible } from './support/accessibility.js'
import { expect, test } from './support/fixtures.js'
import { act, button, field, fill, link } from './support/gestures.js'
import { says } from './support/model.js'

test('an agent proposes, its person approves in Decisions and rejects in the conversation', async ({
  page,
  co,
  model,
}) => {
  await co.join('Sam Ortiz', 'delivery')
  const hall = await co.addTask('Book the hall')
  const catering = { title: 'Order the catering', assignee: 'Sam Ortiz', priority: 'HIGH', dueDate: '2031-05-01' }
  model.answers('Have Sam order the catering', [
    ['find_tasks', { query: 'catering' }],
    ['create_task', { ...catering, description: 'For 40 guests.', rationale: 'There is no such task yet.' }],
    (said) => says(`Sam has [the task](${said.match(/\/tasks\/\w{26}/)[0]}).`),
  ])
  model.answers('And close the hall', [['move_task', { taskId: hall.id, status: 'DONE' }]])

  await page.goto('/agents')
  await button(page, 'Add your first agent').click()
  await fill(page, { Name: 'Ada' })
  await expect(page.getByRole('radio', { name: 'With confirmation' })).toBeChecked()
  await button(page.getByRole('dialog'), 'Add an agent').click()
  const box = field(page, 'Write to Ada')
  await box.fill('Have Sam order the catering')
  await box.press('Enter')
  const log = page.getByRole('log')
  await expect(log).toContainText('Looking for tasks: catering')
  await expect(button(log, 'Approve')).toBeVisible()
  await expectAccessible(page, 'agent')

  await page.goto('/')
  await expect(page.getByRole('region', { name: 'Needs you' })).toContainText('Ada · Create a task')
  await link(page, 'Decisions 1').click()
  await link(page, 'My agents 1').click()
  const proposal = page.getByRole('group', { name: 'Create a task' })
  await expect(proposal).toContainText('Sam Ortiz')
  await expect(proposal).toContainText('There is no such task yet.')
  await expect(link(proposal, 'Open conversation')).toHaveAttribute('href', /^\/agents\/\w{26}$/)
  await button(proposal, 'Approve').click()
  await expect(page.getByText('None of your agents waits for you')).toBeVisible()

  await link(page, 'Go to my agents').click()
  await page.getByRole('link', { name: /^Have Sam order/ }).click()
  await expect(link(log, 'the task')).toBeVisible()
  await box.fill('And close the hall')
  await box.press('Enter')
  const move = log.getByRole('group', { name: 'Move a task' })
  await expect(move).toContainText('Open → Done')
  await button(move, 'Reject').click()
  await expect(move).toContainText('Rejected by you')
  await expect(button(page, 'Send')).toBeVisible()

  await act(page, 'Have Sam order the catering', 'Delete the conversation')
  await button(page.getByRole('dialog'), 'Delete').click()
  await expect(link(page, 'Write to Ada')).toBeVisible()

  await page.evaluate(() => window.__TSR_ROUTER__.navigate({ href: '/settings/agents' }))
  await button(page, 'Edit Delivery').click()
  await fill(page, { 'Monthly budget for each person': '12' })
  await button(page, 'Save').click()
  await expect(page.getByText('$12.00 a month for each person')).toBeVisible()
})
