import { text } from 'node:stream/consumers'
import { password } from './support/company.js'
import { alone as test, expect } from './support/fixtures.js'
import { button, card, choose, chooseFile, field, fill, link, row } from './support/gestures.js'
import { ask, hang, report, takeOn } from './support/model.js'

test('a newcomer gets from the printed link to an accepted report, through a crash', async ({
  page,
  server,
  model,
}) => {
  const dialog = page.getByRole('dialog')
  let reachedThirdCall = false
  let crashed = false
  model.plays('Total the open invoices', [
    takeOn,
    ['read_attachment', { name: 'invoices.csv', rationale: 'The amounts are in the file.' }],
    (seen) => {
      reachedThirdCall = true
      return crashed ? ask(seen.includes('Fabrikam') ? 'Should I count Fabrikam too?' : 'Where is the file?') : hang()
    },
    (seen) => ['calculate', { expression: seen.includes('Yes, count both') ? '1200 + 345.5' : '1200' }],
    ['write_file', { name: 'total.csv', content: 'total\n1545.5\n' }],
    (seen) => report(`The open invoices come to **${seen.includes('1200 + 345.5') ? '1,545.50' : '1,200.00'}**.`),
  ])

  await test.step('set up', async () => {
    await page.goto(await server.setUpLink())
    await fill(page, {
      Company: 'Northwind',
      'Your name': 'Kim Berger',
      'Email address': 'kim@example.org',
      Password: 'short',
    })
    await button(page, 'Set up Tenure').click()
    await expect(page.getByLabel('Password', { exact: true })).toHaveAccessibleDescription(/10.*At least 10 characters/)
    await fill(page, { Password: password })
    await button(page, 'Set up Tenure').click()
    await expect(page.getByRole('heading', { name: 'Hello, Kim Berger' })).toBeVisible()
  })

  await test.step('connect a model', async () => {
    await expect(button(page, 'Connect a model')).toBeFocused()
    await page.keyboard.press('Enter')
    await expect(field(page, 'Provider')).toBeFocused()
    await choose(page, 'Provider', 'llama.cpp')
    await fill(page, {
      'Server address': model.url,
      'Model name': 'scripted',
      'Input price': '2',
      'Output price': '10',
    })
    await button(dialog, 'Test connection').press('Enter')
    await expect(dialog.getByText('The model answers and uses tools.')).toBeInViewport()
    await expect(button(dialog, 'Test connection')).toBeFocused()
    await button(dialog, 'Save').click()
    await expect(button(page, 'Connect a model')).toBeHidden()
  })

  await test.step('hire Lisa', async () => {
    await link(page, 'Hire a team member').click()
    await link(page, 'Start from scratch').click()
    await expect(field(page, 'Name')).toBeFocused()
    await expect(button(page, 'Hire')).toBeInViewport()
    await fill(page, { Name: 'Lisa', Position: 'Bookkeeper', Responsibilities: 'Open invoices' })
    await button(page, 'Hire').click()
    await expect(page.getByRole('heading', { name: 'Getting Lisa started' })).toBeVisible()
  })

  await test.step('give her a task with a file, and watch', async () => {
    await button(page, 'Give a first task').click()
    await fill(page, { Title: 'Total the open invoices' })
    await chooseFile(button(dialog, 'Attach files'), 'invoices.csv', 'customer,open\nContoso,1200\nFabrikam,345.5\n')
    await expect(dialog).toContainText('kB')
    await button(dialog, 'Create task').click()
    await expect(card(page)).toContainText('Lisa AI is working on it')
    await expect(card(page)).toContainText('Read a file invoices.csv')
  })

  await test.step('kill the server in the middle of a model call', async () => {
    await expect.poll(() => reachedThirdCall).toBe(true)
    await server.kill()
    await expect(page.getByText('The connection is lost')).toBeVisible()
    await expect(card(page)).toContainText('is working on it')
    crashed = true
    await server.start()
    await expect(card(page)).toContainText('Should I count Fabrikam too?', { timeout: 40_000 })
    await expect(page.getByText('The connection is lost')).toBeHidden()
    await expect(link(page, 'Decisions 1')).toBeVisible()
  })

  await test.step('answer her question', async () => {
    await fill(page, { 'Your answer': 'Yes, count both.' })
    await button(page, 'Send answer').click()
    await expect(card(page).locator('strong')).toHaveText('1,545.50')
    const [download] = await Promise.all([page.waitForEvent('download'), link(card(page), 'total.csv').click()])
    expect(await text(await download.createReadStream())).toContain('1545.5')
  })

  await test.step('look at her steps', async () => {
    await card(page).getByText('Steps', { exact: true }).click()
    await expect(card(page).locator('ol > li')).toContainText([
      'Took the task on',
      'Read a file',
      'Asked a question',
      'Calculated',
      'Wrote a file',
      'Reported',
    ])
    await card(page).getByText('Read a file').click()
    await expect(card(page)).toContainText('The amounts are in the file.')
    await expect(card(page)).toContainText('Contoso')
  })

  await test.step('accept the report', async () => {
    await button(page, 'Accept').press('Enter')
    await expect(page.getByRole('combobox', { name: 'Status' })).toHaveValue('Done')
    await expect(card(page)).toBeFocused()
    await expect(link(page, 'Decisions')).toBeVisible()
    await expect(page.getByRole('article')).toHaveText([/Plan/, /Question/, /Yes, count both/, /Result/])
  })

  await test.step('Home says what to set up next, until that is hidden', async () => {
    const next = page.getByRole('region', { name: 'Get ready for real work' })
    await link(page, 'Home').press('Enter')
    await expect(page.getByRole('main')).toBeFocused()
    await link(next, 'Open: Tell them about your company').click()
    await link(page, 'Write').click()
    await fill(page, { Title: 'Terms', Text: 'Invoices are due in 14 days.' })
    await button(page, 'Publish').click()
    await expect(page.getByRole('heading', { name: 'Terms' })).toBeVisible()
    await link(page, 'Home').click()
    await expect(row(page, 'Tell them about your company').getByRole('img', { name: 'Done' })).toBeVisible()
    await link(next, 'Open: Keep backups on another disk').click()
    await expect(link(page, 'Backups')).toBeInViewport()
    await link(page, 'Home').click()
    await button(next, 'Hide this list').click()
    await expect(next).toBeHidden()
  })
})
