import { expectAccessible } from './support/accessibility.js'
import { person } from './support/company.js'
import { alone, expect, test as inCompany } from './support/fixtures.js'
import { button, card, choose, field, fill, link, row } from './support/gestures.js'
import { report } from './support/model.js'
import { startLedger, startMailbox } from './support/outside.js'

const stopped = (start) =>
  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
  async function ({}, use) {
    const started = await start()
    await use(started)
    started.stop()
  }
const outside = { mailbox: stopped(startMailbox), ledger: stopped(startLedger) }
const test = inCompany.extend(outside)
const inDemo = alone.extend({ ...outside, command: 'demo' })

const waiting = 'WAITING_FOR_APPROVAL'
const invoke = (name, values) => ['invoke_operation', { operation: `books:${name}`, arguments: values }]
const mailTo = (to, subject) => ['send_email', { to: [to], subject, body: 'Hello there' }]
const pay = [
  'Pay an invoice',
  { amount: 'NUMBER', iban: 'STRING', urgent: 'BOOLEAN' },
  { effect: 'MONEY', amountArgument: 'amount' },
]
const openRow = (page) => page.locator('main [data-row][data-open]')
const pageWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth)

/** The sample company has other approvals too, and one of those may be the open one. */
const unfold = (decision) =>
  expect(async () => {
    await decision.getByRole('button', { expanded: false }).evaluateAll((heads) => heads[0]?.click())
    await expect(decision).toHaveAttribute('data-open', { timeout: 1000 })
  }).toPass({ timeout: 60_000 })

inDemo(
  'a refund is approved, and its mail is corrected on a phone and sent once',
  async ({ page, server, mailbox }) => {
    const owner = person(server.url)
    const { demo } = await owner.call('{ installation { demo { email password } } }')
    await owner.call(
      'mutation($email: String!, $password: String!) { signIn(email: $email, password: $password) { id } }',
      demo,
    )
    await owner.signIn(page.context())
    const [brand] = await owner.call('{ brands { id } }')
    await mailbox.serve(owner, brand.id)

    await inDemo.step('check the refund against the order, and approve it', async () => {
      await page.goto('/decisions?kind=APPROVAL')
      const refund = row(page, 'Refund an order')
      await unfold(refund)
      await expect(refund).toContainText('••••3000')
      for (const text of ['18.90', 'One bag arrived torn', '2 × Sidama', 'own words', 'Please refund that bag'])
        await expect(refund).toContainText(text)
      await expect(refund).not.toContainText('DE89370400440532013000')
      await button(refund, 'Reveal').click()
      await expect(refund).toContainText('DE89370400440532013000')
      await expectAccessible(page, 'refund')
      await button(refund, 'Approve').click()
    })

    await inDemo.step('correct one sentence of the mail', async () => {
      await page.setViewportSize({ width: 360, height: 740 })
      const mail = row(page, 'Your refund for order 1042')
      await unfold(mail)
      await expect(mail).toContainText('This AI notice always goes with it')
      await expect.poll(() => pageWidth(page)).toBeLessThanOrEqual(360)
      await button(mail, 'Change').click()
      const text = field(mail, 'Text')
      await text.fill((await text.inputValue()).replace('We have refunded it.', 'We have refunded 18.90 for it.'))
      await expectAccessible(page, 'changing a mail')
      expect(mailbox.mails).toEqual([])
      await button(mail, 'Approve as changed').click()
    })

    await inDemo.step('read what was done', async () => {
      await link(page, 'Past approvals').click()
      await row(page, 'done, changed and approved by').filter({ hasText: 'order 1042' }).click()
      await expect(page.locator('ins')).toHaveText('18.90 for')
      await expectAccessible(page, 'a decided approval')
      await expect.poll(() => pageWidth(page)).toBeLessThanOrEqual(360)
      await link(page, "Refund Kim Berger's torn bag").click()
      await expect(card(page)).toContainText('Kim has been told')
      await expect(card(page).getByRole('listitem')).toContainText([
        /Refund an order.*done, approved/,
        /mail.*done, changed/,
      ])
    })

    expect(mailbox.mails).toHaveLength(1)
    const [mail] = mailbox.mails
    expect(mail).toContain('We have refunded 18.90 for it.')
    expect(mail).toMatch(/^From: Tom \(AI assistant\)/m)
    expect(mail).toContain('This message was written by Tom, an AI assistant')
  },
)

test('a new recipient stands out, a rejection reaches the member, and a customer is known', async ({
  page,
  co,
  model,
  mailbox,
}) => {
  await mailbox.serve(co.kim, co.brandId)
  const lisa = await co.hire('Lisa')
  const heard = (seen) => (seen.includes('Wrong person') ? mailTo('ana@example.org', 'Second try') : report('Deaf'))
  model.plays('Write to Ana', [mailTo('eve@example.org', 'First try'), heard, report('Sent')])
  await page.goto(`/team/${lisa.id}`)
  await button(page, 'Give a task').click()
  const dialog = page.getByRole('dialog')
  await dialog.getByText('Customer', { exact: true }).click()
  await fill(dialog, {
    Title: 'Write to Ana',
    'Customer’s name': 'Ana Ruiz',
    'Customer’s email addresses': 'Ana@example.org; shop@example.org',
  })
  await button(dialog, 'Create task').click()
  await expect(page.getByRole('region', { name: 'Properties' })).toContainText('Ana Ruizana@example.org')

  await expect(card(page).locator('mark')).toHaveText('eve@example.org · new')
  await button(card(page), 'Reject').click()
  await fill(page, { 'Why not?': 'Wrong person' })
  await button(card(page), 'Reject').click()
  await expect(card(page)).toContainText('Second try')
  await expect(card(page).locator('mark')).toHaveCount(0)
  await expect(page.getByRole('region', { name: 'What was done' })).toContainText('rejected by Kim Berger')

  await page.getByLabel('From now on without asking').check()
  await button(card(page), 'Approve').click()
  await expect(card(page)).toContainText('has reported a result')
  expect(mailbox.mails).toEqual([expect.stringContaining('Second try')])
  await link(card(page), 'Lisa AI').click()
  await link(page, 'Permissions').click()
  await expect(row(page, 'Send a mail').getByRole('radio', { name: 'On its own' })).toBeChecked()
})

test('a payment is changed, a deletion confirmed, and an unknown outcome settled', async ({ page, co, ledger }) => {
  const vanish = ['Erase a customer', { id: 'STRING' }, { effect: 'PERMANENT_DELETION' }]
  const lisa = await co.hire('Lisa', { workspace: await ledger.connect(co.kim, co.brandId, { pay, vanish }) })
  const payment = invoke('pay', { amount: 120, iban: 'DE89370400440532013000', urgent: false })
  await co.assign(lisa, 'Pay the roaster', [payment, report('Paid')], waiting)
  await co.assign(lisa, 'Forget Ana', [invoke('vanish', { id: '7' }), report('Erased')], waiting)

  await page.goto('/decisions')
  await button(page, 'Change').click()
  await expect(field(page, 'IBAN')).not.toBeEditable()
  await fill(page, { Amount: '1,250' })
  await button(page, 'Approve as changed').click()
  await expect(field(page, 'Amount')).toHaveAccessibleDescription(/two ways/)
  await fill(page, { Amount: '99,50' })
  await button(page, 'Reveal').click()
  await expect(field(page, 'IBAN')).toHaveValue('DE89370400440532013000')
  await fill(page, { IBAN: 'GB82WEST12345698765432' })
  await field(page, 'Urgent').check()
  await button(page, 'Approve as changed').click()
  await expect
    .poll(() => ledger.calls)
    .toEqual([{ path: '/pay', amount: 99.5, iban: 'GB82WEST12345698765432', urgent: true }])

  await button(row(page, 'Erase a customer'), 'Approve').click()
  await expect(page.getByLabel('Type DELETE to confirm')).toHaveAttribute('aria-invalid', 'true')
  await page.keyboard.type('delete\n')
  await button(page, 'More 1').click()
  await page.getByRole('menuitem', { name: 'Unknown outcomes 1' }).click()
  await fill(page, { 'What did you find? (optional)': 'She is gone.' })
  await button(page, 'It happened').click()
  await link(page, 'Results 2').click()
  await row(page, 'Forget Ana').click()
  await expect(openRow(page)).toContainText('done, as Kim Berger confirmed')
  expect(ledger.calls).toHaveLength(2)
})

test('permissions let small payments through, and count them toward the ceiling', async ({ page, co, ledger }) => {
  const lisa = await co.hire('Lisa', { workspace: await ledger.connect(co.kim, co.brandId, { pay }) })
  await page.goto(`/team/${lisa.id}?tab=permissions`)
  await expect(page.getByText('Onboarding', { exact: true })).toBeVisible()
  await row(page, 'Permanent deletion').getByText('Never').click()
  await choose(page, 'Add a rule for a tool', 'Books: Pay an invoice')
  await row(page, 'Pay an invoice').getByText('On its own').click()
  await fill(row(page, 'Pay an invoice'), { 'But ask above': '50' })
  await button(page, 'Save the rules').click()
  await expect(page.getByText('Partly independent')).toBeVisible()
  for (const text of [/up to .*50/, 'Permanent deletion: never'])
    await expect(page.getByRole('region', { name: 'What Lisa may do' })).toContainText(text)

  await button(page, 'Change the ceiling').click()
  await fill(page, { 'Steps a day': '5', 'Money a day': '200' })
  await button(page, 'Save').click()
  await page.getByRole('switch', { name: 'Write files' }).uncheck()
  await page.getByRole('switch', { name: 'Keep notes' }).uncheck()
  const scopes = () => co.kim.call('query($id: ID!) { member(id: $id) { permissions { scopes } } }', { id: lisa.id })
  await expect.poll(scopes).toEqual({ permissions: { scopes: ['SEARCH', 'COLLEAGUES', 'MAIL', 'KNOWLEDGE', 'WEB'] } })

  await co.assign(lisa, 'Pay twice', [invoke('pay', { amount: 30 }), invoke('pay', { amount: 25 })], waiting)
  await expect(page.getByRole('region', { name: 'Daily ceiling' })).toContainText(/1 of 5.*\$30.00 of \$200.00/)
  expect(ledger.calls).toEqual([{ path: '/pay', amount: 30 }])
})

test('with 300 waiting, the keyboard goes from one to the next', async ({ page, co, model, mailbox }) => {
  const sam = await co.join('Sam Ortiz', 'admin')
  await mailbox.serve(co.kim, co.brandId)
  const max = await co.hire('Max', { supervisorId: sam.id })
  await co.assign(max, 'For Sam', [mailTo('ben@example.org', 'Sam decides')], waiting)
  const lisa = await co.hire('Lisa', { parallelTasks: 20 })
  const titles = Array.from({ length: 300 }, (_, index) => `Greet guest ${index}`)
  model.plays('Greet guest', [mailTo('guest@example.org', 'Welcome'), report('Done')])
  await Promise.all(titles.map((title) => co.addTask(title, { assigneeId: lisa.account.id })))
  const pending = () =>
    co.kim.call('query($id: ID!) { decisions(brandId: $id, first: 2) { totalCount nodes { effect { id } } } }', {
      id: co.brandId,
    })
  await expect.poll(async () => (await pending()).totalCount, { timeout: 90_000, intervals: [500] }).toBe(300)

  await page.goto('/decisions?kind=APPROVAL')
  await expect(row(page, 'Sam decides')).toContainText('Waits for Sam Ortiz')
  await expect(button(page, 'Approve')).toHaveCount(1)
  await page.keyboard.press('j')
  for (const left of [299, 298, 297]) {
    await expect(openRow(page)).toBeFocused()
    await expect(button(openRow(page), 'Approve')).toBeEnabled()
    await page.keyboard.press('a')
    await expect(link(page, `Approvals ${left}`)).toBeVisible()
  }
  await expect.poll(() => mailbox.mails.length).toBe(3)

  // What a colleague decides stays in its place, instead of giving way to another approval.
  const [{ effect }] = (await pending()).nodes
  await sam.call('mutation($id: ID!) { reject(id: $id, reason: "Not this guest") { id } }', effect)
  await expect(openRow(page)).toContainText('Rejected by Sam Ortiz')
  await expect(button(page, 'Approve')).toHaveCount(0)
  await button(page, 'Go on').click()
  await expect(button(openRow(page), 'Approve')).toBeVisible()
})
