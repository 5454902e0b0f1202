import { expectAccessible } from './support/accessibility.js'
import { expect, test } from './support/fixtures.js'
import { act, button, card, choose, field, fill, link, row } from './support/gestures.js'
import { ask, checkedReport, report, takeOn } from './support/model.js'

const wait = ['wait', {}]
const part = (assigneeId, title) => ['assign_subtask', { assigneeId, title, description: `${title}, please.` }]
const message = (scope, text) => scope.getByRole('article').filter({ hasText: text })

async function send(box, text) {
  await box.fill(text)
  await box.press('Enter')
}

test('the team lead turns a message into a task, splits it, answers a question, merges and reports', async ({
  page,
  co,
  model,
}) => {
  const sam = await co.join('Sam Ortiz', 'delivery')
  const lisa = await co.hire('Lisa')
  const taylor = await co.hire('Taylor', { profileKey: 'core.team_lead', roleId: null })
  let letTaylorAnswer
  const mayAnswer = new Promise((resolve) => (letTaylorAnswer = resolve))
  const makeTask = ['create_task', { title: 'Product launch', description: 'The new kettle comes out in May.' }]
  model.answers('Please prepare the product launch', [
    () => mayAnswer.then(() => makeTask),
    (said) => ['reply', { text: `I am on it: [the launch](${said.match(/\/tasks\/\w{26}/)[0]}).` }],
  ])
  model.answers('What does the kettle cost?', [['answer', { text: 'It costs 49 euros.' }]])
  model.plays('Press text', [takeOn, ask('Which day in May?'), report('The press text names 1 May.')])
  model.plays('Product launch', [
    ['ask_colleague', { colleagueId: lisa.account.id, question: 'What does the kettle cost?' }],
    part(sam.id, 'Book the hall'),
    part(lisa.account.id, 'Press text'),
    (said) => {
      if (said.includes('Hall 2 is ours') && said.includes('names 1 May'))
        return checkedReport('All set for 1 May, in hall 2.')
      if (!said.includes('Which day in May?') || said.includes('The first.')) return wait
      return ['answer_question', { subtaskId: said.match(/Press text \(id (\w+)\)/)[1], answer: 'The first.' }]
    },
  ])

  await page.goto(`/team/${taylor.id}`)
  await button(page, 'Message').click()
  const box = field(page, 'Message Taylor')
  await box.fill('Please prepare the product launch')
  await expect(page.getByRole('status').filter({ hasText: 'Wakes' })).toContainText('Taylor')
  await page.reload()
  await box.press('Enter')
  const log = page.getByRole('log')
  await expect(log).toContainText('is answering')
  await expect(button(log, 'Stop')).toBeVisible()
  letTaylorAnswer()

  const answer = message(log, 'I am on it')
  await expect(answer).toContainText('Waits for subtasks')
  await answer.getByText(/^Steps/).click()
  await expect(answer).toContainText('Made a task')
  await expectAccessible(page, 'direct message')
  await button(answer, 'Open to the team').click()
  await expect(answer).not.toContainText('Private')

  await link(answer, 'the launch').click()
  const chain = page.getByRole('region', { name: 'Task chain' })
  await expect(row(page, 'Press text').getByRole('img', { name: 'In review' })).toBeVisible()
  await expect(row(page, 'Book the hall')).toContainText('Sam Ortiz')
  await expect(chain).toContainText(/It stops and asks at \D5\.00/)
  await expect(card(page)).toContainText('is waiting for the subtasks')
  await expect(card(page)).toContainText('It costs 49 euros.')
  await expect(page.getByRole('group', { name: 'Blocked by' }).getByRole('link')).toHaveText(['Book the hall'])
  await field(page, 'Comment').and(page.locator('textarea')).fill('How is the hall, @Sam Ortiz?')
  await expect(page.getByRole('status').filter({ hasText: 'Notifies' })).toContainText('Sam Ortiz')
  await expectAccessible(page, 'chain')

  await row(page, 'Press text').click()
  await expect(message(page, 'The first.')).toContainText('Taylor')
  await link(page.getByRole('group', { name: 'Part of' }), 'Product launch').click()
  const id = (await row(page, 'Book the hall').getAttribute('href')).split('/').at(-1)
  await sam.call('mutation($id: ID!) { setTaskStatus(id: $id, status: DONE, comment: "Hall 2 is ours.") { id } }', {
    id,
  })
  await expect(card(page)).toContainText('All set for 1 May, in hall 2.')

  await button(chain, 'Add a subtask').click()
  await fill(page, { Title: 'Order the cake' })
  await button(page, 'Create task').click()
  await expect(row(page, 'Order the cake')).toContainText('Nobody')
  await link(page, 'A direct message').click()
  await expect(message(log, 'Please prepare')).toHaveAttribute('data-linked', 'true')
})

test('a channel is live, counts what is unread, and keeps its threads apart', async ({ page, co, model }) => {
  const sam = await co.join('Sam Ortiz', 'delivery')
  await co.hire('Lisa')
  model.answers('how many kettles are left?', [['reply', { text: 'Twelve are left.' }]])
  const log = page.getByRole('log', { name: 'Messages' })
  const thread = page.getByRole('region', { name: 'Thread' })
  const sidebar = page.getByRole('navigation', { name: 'Main' })

  await page.goto('/messages')
  await button(page, 'New channel').click()
  await fill(page, { Name: 'launch', Topic: 'All about the kettle' })
  await page.keyboard.press('Enter')
  await button(page, 'Participants: 1').click()
  await choose(page, 'Add someone', 'Sam Ortiz')
  await button(page, 'Close').click()
  await expect(button(page, 'Participants: 2')).toBeVisible()
  const channelId = page.url().split('/').at(-1)
  const samSays = (body, threadId) => sam.send('sendMessage', 'MessageInput', { channelId, body, threadId })

  // The first Enter completes the name, and the second sends.
  const box = field(page, 'Message #launch')
  await box.pressSequentially('@Li')
  await expect(page.getByRole('option', { name: 'Lisa' })).toBeVisible()
  await box.press('Enter')
  await box.pressSequentially('how many kettles are left?')
  await box.press('Enter')
  await log.getByRole('link', { name: '1 reply New' }).click()
  await expect(thread).toContainText('Twelve are left.')
  await send(field(thread, 'Reply in the thread'), 'Wrong channel')
  await message(thread, 'Wrong channel').hover()
  await button(message(thread, 'Wrong channel'), 'Delete the message').click()
  await button(page, 'Delete').click()
  await expect(thread).toContainText('This message was deleted.')
  await expectAccessible(page, 'thread')

  // While the channel is on the screen, what arrives counts as read.
  await link(sidebar, 'Home').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^Hello/)
  await samSays('@Kim Berger the hall is booked')
  for (let number = 1; number <= 55; number++) await samSays(`Guest ${number}`)
  await expect(link(sidebar, 'Messages 56')).toBeVisible()
  await sidebar.getByRole('link', { name: /^Notifications/ }).click()
  await row(page, 'the hall is booked').click()
  await expect(message(log, 'the hall is booked')).toBeInViewport()
  await expect(log.getByRole('separator').filter({ hasText: 'New' })).toHaveCount(1)
  await button(page, 'To the newest').click()
  await expect(link(sidebar, 'Messages')).toBeVisible()
  const { id } = await samSays('One more guest')
  await expect(message(log, 'One more guest')).toBeInViewport()

  await page.setViewportSize({ width: 360, height: 740 })
  await samSays('It is my aunt', id)
  await link(page, 'Sam Ortiz replied in a thread').click()
  await expect(thread).toContainText('It is my aunt')
  await expect(log).toBeHidden()
  await button(thread, 'Close the thread').click()
  await act(page, '#launch', 'Archive')
  await expect(box).toBeHidden()
  await button(page, 'Open it again').click()
  await act(page, '#launch', 'Leave')
  await link(page, 'All conversations').click()
  await button(page, 'Search').click()
  await page.getByRole('dialog').getByRole('textbox').fill('laun')
  await button(page.getByRole('dialog'), 'launch').click()
  await expect(button(page, 'Join')).toBeVisible()
  await expectAccessible(page, 'phone')
})
