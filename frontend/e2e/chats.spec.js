import { expectAccessible } from './support/accessibility.js'
import { connectModel, foundCompany, setUp } from './support/company.js'
import { alone, expect } from './support/fixtures.js'
import { button, field, fill, link, row } from './support/gestures.js'
import { report } from './support/model.js'
import { startMailbox } from './support/outside.js'
import { startServer } from './support/server.js'
import { startSlack } from './support/slack.js'

const test = alone.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
  slack: async ({}, use) => {
    const slack = await startSlack()
    await use(slack)
    slack.stop()
  },
  server: async ({ slack }, use) => {
    const server = await startServer('serve', { TENURE_SLACK_API_URL: slack.url })
    await use(server)
    await server.stop()
  },
})

test('an administrator sets Slack up, links her account, and approves a reply that a guest will read', async ({
  page,
  server,
  model,
  slack,
}) => {
  const operator = await setUp(server)
  await connectModel(operator, model)
  const co = await foundCompany(server.url, operator, model)
  await co.hire('Lisa')
  await co.kim.signIn(page.context())

  await page.goto('/settings/chats')
  await button(page, 'Set up Slack').click()
  await page.getByRole('radio', { name: 'Events API' }).click()
  await expect(field(page, 'App manifest')).toHaveValue(/request_url/)
  const endpoint = JSON.parse(await field(page, 'App manifest').inputValue()).settings.interactivity.request_url
  await fill(page, { 'Bot token': 'xoxb-wrong', 'Signing secret': slack.secret })
  await button(page, 'Connect').click()
  await expect(page.getByRole('alert')).toContainText('Slack does not accept the app: invalid_auth')
  await expectAccessible(page, 'the set-up')
  await fill(page, { 'Bot token': ` ${slack.token} ` })
  await button(page, 'Connect').click()
  await button(page, 'Test').click()
  await expect(page.getByText('Slack accepts the app.')).toBeVisible()

  expect(await slack.write(endpoint, 'DKIM', 'hello')).toBe(200)
  await expect.poll(() => slack.posts.length).toBe(1)
  await page.goto(slack.posts[0].text.match(/<(http[^|]+)\|/)[1])
  await expect(page.getByText('Kim Berger · kim.berger@example.org')).toBeVisible()
  await expect(page.getByText('does not know this person by your mail address')).toBeVisible()
  await button(page, 'That is me, show the code').click()
  await slack.write(endpoint, 'DKIM', await field(page, 'Code').inputValue())
  await expect.poll(() => slack.posts.at(-1).text).toContain('You are now linked')
  await page.getByRole('main').getByRole('link', { name: 'Linked chats' }).click()
  await expect(row(page, 'Slack · Northwind')).toContainText('Linked with Kim Berger')

  await page.goto('/settings/chats')
  await page.getByPlaceholder('Add a channel').click()
  await page.getByRole('option', { name: '#project' }).click()
  await expect(page.getByText('Saved.')).toBeVisible()

  model.plays('When do we ship?', [report('We ship on Monday.')])
  await slack.write(endpoint, 'CPROJECT', 'Lisa: When do we ship?')
  await page.goto('/tasks?status=all')
  await page.getByRole('link', { name: /When do we ship/ }).click()
  await expect(page.getByText('Slack · #project')).toBeVisible()
  await link(page, 'Open the approval').click()
  await expect(page.getByText('Gina Guest')).toBeVisible()
  const inChannel = () => slack.posts.filter(({ channel }) => channel === 'CPROJECT').map(({ text }) => text)
  expect(inChannel()).toEqual([])
  await button(page, 'Approve').click()
  await expect.poll(inChannel).toEqual([expect.stringContaining('*Lisa (AI)*\nWe ship on Monday.')])

  await test.step('once she may no longer approve, a step of her private task is referred', async () => {
    const mailbox = await startMailbox()
    await mailbox.serve(co.kim, co.brandId)
    const lea = await co.join('Lea Lead', 'admin')
    await co.hire('Tom', { supervisorId: lea.id })
    const setRole = (role) =>
      lea.call(
        'mutation($b: ID!, $id: ID!, $role: ID!) { updatePerson(brandId: $b, accountId: $id, roleId: $role) { __typename } }',
        { b: co.brandId, id: co.kim.id, role: co.roleId(role) },
      )
    await setRole('sales')
    model.plays('A quiet matter', [
      ['send_email', { to: ['ana@example.org'], subject: 'Hello', body: 'Dear Ana' }],
      report('Sent'),
    ])
    await slack.write(endpoint, 'DKIM', 'Tom: A quiet matter')
    await lea.signIn(page.context())
    await page.goto('/decisions')
    await expect(page.getByText('Dear Ana')).toBeVisible()
    await expect(page.getByRole('main')).not.toContainText('A quiet matter')
    await expectAccessible(page, 'a referred step')
    await button(page, 'Approve').click()
    await expect.poll(() => slack.posts.map(({ text }) => text).join()).toContain('Sent')
    mailbox.stop()
    await setRole('admin')
    await co.kim.signIn(page.context())
  })

  await page.goto('/settings/chats')
  await button(page, 'Unlink Kim Berger').click()
  await button(page.getByRole('dialog'), 'Unlink').click()
  await expect(page.getByText('Nobody yet.')).toBeVisible()
})
