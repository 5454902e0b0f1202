import { expectAccessible } from './support/accessibility.js'
import { startCalendar } from './support/calendar.js'
import { test as base, expect } from './support/fixtures.js'
import { act, button, card, choose, field, fill, link, row } from './support/gestures.js'
import { startImap } from './support/imap.js'
import { report } from './support/model.js'
import { startMailbox } from './support/outside.js'

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
  outside: async ({}, use) => {
    const [imap, smtp, calendar] = await Promise.all([startImap(), startMailbox(), startCalendar()])
    await use({ imap, smtp, calendar })
    for (const server of [imap, smtp, calendar]) server.stop()
  },
})

const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10)
const mail = (id, from, subject, text) =>
  [`From: ${from}`, 'To: kim@example.com', `Subject: ${subject}`, `Message-ID: <${id}@example.org>`, '', text].join(
    '\r\n',
  )
const region = (page, name) => page.getByRole('region', { name, exact: true })

test('a person delegates a mailbox and a calendar, approves a draft and a meeting, is briefed, and revokes', async ({
  page,
  co,
  model,
  outside: { imap, smtp, calendar },
}) => {
  const eva = await co.hire('Eva', { roleId: co.roleId('project_manager') })
  const tab = `/team/${eva.id}?tab=delegation`
  const dialog = page.getByRole('dialog')
  const meeting = { title: 'Lunch with Ana', start: `${inDays(2)} 12:00`, end: `${inDays(2)} 13:00` }
  calendar.add('Board meeting', `${inDays(2)} 09:00`)
  calendar.add('Dentist', `${inDays(3)} 15:30`, 'CLASS:PRIVATE')

  await test.step('Kim connects a mailbox', async () => {
    await page.goto(tab)
    await link(page, 'Connect mail and calendar').click()
    await button(page, 'Connect a mailbox').click()
    for (const [name, { port }] of Object.entries({ 'Incoming server (IMAP)': imap, 'Outgoing server (SMTP)': smtp })) {
      const server = dialog.getByRole('group', { name })
      await choose(server, 'Encryption', 'Not encrypted')
      await fill(server, { [name]: '127.0.0.1', Port: String(port) })
    }
    await fill(dialog, { 'Email address': 'kim@example.com', Password: 'a wrong one' })
    await button(dialog, 'Connect').click()
    await expect(dialog.getByRole('alert')).toContainText('The mail server refused the sign-in.')
    await fill(dialog, { Password: imap.password })
    await button(dialog, 'Save').click()
    await expect(dialog).toBeHidden()
    await expect(row(page, 'kim@example.com')).toContainText('Not delegated')
  })

  await test.step('and a calendar, whose trouble is shown and mended', async () => {
    await button(page, 'Connect a calendar').click()
    await fill(dialog, { 'Server or address': calendar.url, 'User name': 'kim', Password: calendar.password })
    await button(dialog, 'Connect').click()
    await dialog.getByRole('radio', { name: 'Work' }).check()
    await button(dialog, 'Connect').click()
    await expect(dialog).toBeHidden()

    calendar.password = 'a new one'
    await button(page, 'Show my next events').click()
    const trouble = page.getByRole('alert').filter({ hasText: 'Not working' })
    await expect(trouble).toContainText('Check the user name and the password.')
    await button(trouble, 'Edit').click()
    await fill(dialog, { Password: calendar.password })
    await button(dialog, 'Save').click()
    await expect(trouble).toBeHidden()
    await button(page, 'Show my next events').click()
    await expect(row(page, 'Board meeting')).toContainText('9:00')
    await expect(row(page, 'Dentist')).toContainText('your assistant sees only the time')
  })

  await test.step('Eva gets access, but not to what is private', async () => {
    await button(page, 'Choose a member').click()
    await page.getByRole('menuitem', { name: 'Eva' }).click()
    await button(page, 'Grant access').click()
    for (const name of ['kim@example.com', 'My calendar']) await field(dialog, name).check()
    await choose(dialog, 'Private folders', 'Family')
    await page.keyboard.press('Tab')
    await fill(dialog, { 'Private senders': ' Clinic.example \n' })
    await expectAccessible(page, 'granting access')
    await button(dialog, 'Grant access').click()
    await expect(region(page, 'Access from you')).toContainText(/Family.*@clinic\.example/)

    imap.deliver(mail('aunt', 'aunt@example.org', 'Secret party', 'Come!'), { folder: 'Family' })
    imap.deliver(mail('results', 'doctor@clinic.example', 'Secret results', 'All is well.'))
    imap.deliver(mail('lunch', 'Ana Ruiz <ana@example.org>', 'Lunch?', 'Shall we have lunch this week?'))
    const [own] = await co.kim.call('query($brandId: ID!) { myMailboxes(brandId: $brandId) { id } }', {
      brandId: co.brandId,
    })
    // A check that is under way has not seen these, and takes no second one.
    await expect(async () => {
      await co.kim.call('mutation($id: ID!) { checkMailbox(id: $id) { id } }', own)
      await expect(region(page, 'Access from you')).toContainText('1 mail', { timeout: 2000 })
    }).toPass()
  })

  await test.step('her draft leaves and her meeting is booked, each after approval', async () => {
    model.plays('Answer Ana', [
      ['proxy_mail_list', {}],
      (seen) => ['proxy_mail_reply', { mailId: seen.match(/- id (\w+)/)[1], body: 'Kim is glad to have lunch.' }],
      ['proxy_calendar_event', { ...meeting, attendees: ['ana@example.org'] }],
      (seen) => report(seen.includes('Secret') ? 'I saw too much.' : 'Lunch is arranged.'),
    ])
    const task = await co.addTask('Answer Ana', { assigneeId: eva.account.id })
    await link(page, 'Decisions 1').click()
    await expect(row(page, 'On your behalf')).toContainText(/Shall we have lunch.*Kim is glad to have lunch/)
    await expectAccessible(page, 'a draft on one’s behalf')
    expect(smtp.mails).toEqual([])
    await button(page, 'Approve').click()
    await expect.poll(() => smtp.mails).toHaveLength(1)
    for (const line of [/^From: .*for Kim Berger.*<kim@example.com>/m, /^In-Reply-To: <lunch@example.org>/m])
      expect(smtp.mails[0]).toMatch(line)

    await expect(row(page, 'Book a meeting')).toContainText(/Lunch with Ana.*12:00.*ana@example.org/)
    expect(calendar.contents()).not.toContain('Lunch with Ana')
    await button(row(page, 'Book a meeting'), 'Approve').click()
    await expect.poll(calendar.contents).toContain('SUMMARY:Lunch with Ana')
    await page.goto(`/tasks/${task.id}`)
    await expect(card(page)).toContainText('Lunch is arranged.')
  })

  await test.step('she briefs Kim, and the log shows all of it', async () => {
    model.plays('Briefing for', [['proxy_day', {}], report('Today is quiet.')])
    await page.goto(tab)
    await button(page, 'Brief me each morning').click()
    await expect(page.getByRole('switch')).toBeChecked()
    await expect(region(page, 'Daily briefing')).toContainText('07:00 (Europe/Berlin)')
    await link(page, 'Daily briefing by the executive assistant').click()
    await button(page, 'Run now').click()
    await page.getByRole('link', { name: /^Messages/ }).click()
    await page.getByRole('main').getByRole('link', { name: /Eva/ }).first().click()
    await expect(page.getByText('Today is quiet.').last()).toBeVisible()
    await page.goto(tab)
    await expect(region(page, 'Access log').getByRole('link')).toContainText([
      'Prepared your briefing',
      'Booked or moved a meeting',
      'Sent an approved mail',
      'Listed your mail',
    ])
    await expectAccessible(page, 'delegated access')
  })

  await test.step('Kim narrows the access and revokes it, and another manager ends the next', async () => {
    await button(page, 'Change').click()
    await fill(dialog, { 'Private senders': 'ana@example.org' })
    await button(dialog, 'Save').click()
    await expect(region(page, 'Access from you')).toContainText('0 mails')
    await button(page, 'Revoke').click()
    await button(dialog, 'Revoke').click()
    await row(page, 'ended by Kim Berger').click()
    await expect(region(page, 'Earlier access from you')).toContainText('Sent an approved mail')

    await co.kim.call('mutation($id: ID!) { grantDelegation(memberId: $id, input: { calendar: true }) { id } }', eva)
    await (await co.join('Sam Ortiz', 'admin')).signIn(page.context())
    await page.reload()
    await expect(region(page, 'Access from others')).toContainText('Kim Berger')
    await expect(page.getByRole('main')).not.toContainText(/kim@example.com|Family|Sent an approved mail/)
    await button(page, 'Revoke').click()
    await button(dialog, 'Revoke').click()
    await expect(row(page, 'ended by Sam Ortiz')).toBeVisible()
  })

  await test.step('a consent leads back to Kim’s settings, where the mailbox and the calendar are removed', async () => {
    await co.kim.signIn(page.context())
    // Consent works only with the real providers, so the server's answer to the return is made up.
    const finishConsent = { brandId: co.brandId, use: 'OWN', integrationId: null }
    await page.route('**/graphql', (route) =>
      route.request().postData().includes('FinishConsent')
        ? route.fulfill({ json: { data: { finishConsent } } })
        : route.fallback(),
    )
    await page.goto('/consent?state=begun&code=given')
    await expect(page).toHaveURL('/settings/my-mail')
    for (const [name, gone] of Object.entries({ 'kim@example.com': 'No mailbox yet', Work: 'No calendar yet' })) {
      await act(page, name, 'Remove')
      await button(dialog, 'Remove').click()
      await expect(page.getByText(gone)).toBeVisible()
    }
  })
})
