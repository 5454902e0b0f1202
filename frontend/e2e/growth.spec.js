import { expectAccessible } from './support/accessibility.js'
import { expect, test as inCompany } from './support/fixtures.js'
import { button, card, field, fill, link, row } from './support/gestures.js'
import { report } from './support/model.js'
import { startMailbox } from './support/outside.js'

const quick = { promotionStreak: 2, promotionWindow: 2, spotCheckPercent: 100, spotCheckMinPercent: 100 }

const test = inCompany.extend({
  thresholds: [
    async ({ shared: { operator } }, use) => {
      const set = (input) => operator.send('updateSettings', 'SettingsInput', input, 'promotionStreak')
      const before = await operator.call(`{ settings { ${Object.keys(quick).join(' ')} } }`)
      await set(quick)
      await use()
      await set(before)
    },
    { auto: true },
  ],
  mailbox: async ({ co }, use) => {
    const mailbox = await startMailbox()
    await mailbox.serve(co.kim, co.brandId)
    await use(mailbox)
    mailbox.stop()
  },
})

const rule = 'Greet customers by their first name.'
const customer = { name: 'Ana Ruiz', addresses: ['ana@example.org'] }
const region = (page, name) => page.getByRole('region', { name, exact: true })
const pageWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth)

test('a member learns from a correction, earns a freedom and loses it again', async ({ page, co, model, mailbox }) => {
  const lisa = await co.hire('Lisa')
  model.learns('Hi Ana, it ships today', `RULE: ${rule}`)

  function answer(subject) {
    const body = (seen) => `${seen.includes(rule) ? 'Hi Ana' : 'Dear Ms Ruiz'}, it ships today.`
    const draft = (seen) => ['send_email', { to: customer.addresses, subject, body: body(seen) }]
    model.plays(`Answer about ${subject}`, [draft, report('She knows.')])
    return co.addTask(`Answer about ${subject}`, { assigneeId: lisa.account.id, customer })
  }

  await test.step('a corrected draft becomes a lesson', async () => {
    await page.goto(`/tasks/${(await answer('order 1')).id}`)
    await expect(card(page)).toContainText('Dear Ms Ruiz')
    await button(card(page), 'Change').click()
    await fill(card(page), { Text: 'Hi Ana, it ships today.' })
    await button(card(page), 'Approve as changed').click()
    await link(card(page), 'Lisa AI').click()
    await link(page, 'Learned').click()
    await expect(row(page, rule)).toBeVisible()
  })

  await test.step('the next drafts follow it', async () => {
    for (const subject of ['order 2', 'order 3']) {
      await page.goto(`/tasks/${(await answer(subject)).id}`)
      await expect(card(page)).toContainText('Hi Ana, it ships today.')
      await expect(page.getByText(rule)).toBeVisible()
      await button(card(page), 'Approve').click()
      await expect(card(page)).toContainText('has reported a result')
    }
    await button(card(page), 'Good').click()
    await expect(card(page)).toContainText('Rated good · Kim Berger')
  })

  await test.step('a proposal shows its evidence and is granted by keyboard', async () => {
    await page.goto('/decisions')
    await button(page, 'More 1').click()
    await page.getByRole('menuitem', { name: 'Promotions 1' }).click()
    const proposal = row(page, 'May Lisa')
    for (const text of ['in a row: 2', '78 wrong in 100', 'Kim Berger 2']) await expect(proposal).toContainText(text)
    await proposal.getByText('The decisions behind it').click()
    await expect(proposal.getByRole('link', { name: /^Answer about/ })).toHaveText([/order 3/, /order 2/])
    await expectAccessible(page, 'a proposal')
    await page.keyboard.press('a')
    await expect(page.getByText('Nothing of this kind needs you')).toBeVisible()
  })

  const unasked = await answer('order 4')
  // Spot checks are drawn in the background, and queue in the order in which they were drawn.
  await page.goto('/decisions?kind=SPOT_CHECK')
  await expect(row(page, 'order 4')).toBeVisible()
  await answer('order 5')

  await test.step('two mails go out unasked, and are checked on a phone', async () => {
    await page.setViewportSize({ width: 360, height: 740 })
    await page.goto('/notifications')
    await row(page, 'order 5')
      .filter({ hasText: /spot.check/i })
      .click()
    await expect(row(page, 'order 4')).toContainText('Hi Ana, it ships today.')
    expect(mailbox.mails).toHaveLength(5)
    await button(page, 'Fine').click()
    await button(row(page, 'order 5'), 'Object').click()
    await button(page, 'Send objection').click()
    await expect(field(page, 'What was wrong?')).toHaveAccessibleDescription(/Fill this in/)
    await expectAccessible(page, 'a spot check')
    await expect.poll(() => pageWidth(page)).toBeLessThanOrEqual(360)
    await fill(page, { 'What was wrong?': 'It ships tomorrow.' })
    await button(page, 'Send objection').click()
    await expect(page.getByText('Nothing of this kind needs you')).toBeVisible()
  })

  await test.step('a second objection takes the freedom away', async () => {
    await page.goto(`/tasks/${unasked.id}`)
    await card(page).getByRole('button', { name: 'This was wrong' }).click()
    await fill(page, { 'What was wrong?': 'She had cancelled.' })
    await button(page, 'Send objection').click()
    await expect(card(page)).toContainText(/Corrected afterwards · Kim Berger.*She had cancelled\./)

    await page.goto('/notifications')
    await row(page, /objections/i).click()
    const area = row(page, 'Send a mail').filter({ hasText: 'With approval' }).first()
    for (const text of ['With approval', '0 of 2 in a row', 'Approved2On its own2', 'Objected to1'])
      await expect(area).toContainText(text)
    await row(page, 'Demoted').getByText('The decisions behind it').click()
    await expect(row(page, 'Demoted')).toContainText(/She had cancelled\..*It ships tomorrow\./)
    await page.getByText('The weeks as a table').click()
    await expect(page.getByRole('row').last().getByRole('cell').nth(1)).toHaveText('5')
    await expectAccessible(page, 'performance')
    await expect.poll(() => pageWidth(page)).toBeLessThanOrEqual(360)

    await page.goto(`/tasks/${(await answer('order 6')).id}`)
    await expect(card(page)).toContainText('is waiting for an approval')
  })

  await test.step('the week sums it up', async () => {
    await page.goto('/team/week')
    await expect(region(page, 'Lisa AI')).toContainText(/Tasks completed5.*Answer about order 5.*Demoted/)
    await expectAccessible(page, 'this week')
  })
})

test('a promotion is put off, then comes by itself and is revoked', async ({ page, co }) => {
  const max = await co.hire('Max')

  async function deliver(...titles) {
    for (const title of titles) {
      const task = await co.assign(max, title, [report('Counted.')], 'DONE')
      await co.kim.call('mutation($id: ID!) { setTaskStatus(id: $id, status: DONE) { id } }', task)
    }
  }

  await page.goto(`/team/${max.id}?tab=performance`)
  await expect(page.getByText('No work to measure yet')).toBeVisible()
  await deliver('Count the cups', 'Count the lids')
  await button(page, 'Not now').click()
  await expect(region(page, 'Track record')).toContainText('0 of 2 in a row')

  const automatic = page.getByRole('switch', { name: 'Automatic with notice' })
  await automatic.click()
  await expect(automatic).toBeChecked()
  await deliver('Count the bags', 'Count the boxes')
  await expect(region(page, 'Autonomy')).toContainText('Independent internally')
  await button(page, 'Revoke').click()
  await button(page.getByRole('dialog'), 'Revoke').click()
  await expect(region(page, 'Track record')).toContainText('With approval')
  await expect(button(page, 'Revoke')).toBeHidden()

  await link(page, 'History').click()
  const entry = row(page, 'Count the cups')
  await entry.getByText('Details and steps').click()
  await button(entry, 'Not good').click()
  await fill(entry, { 'What should have been different?': 'Give the number.' })
  await button(entry, 'Send rating').click()
  await expect(entry).toContainText(/Rated not good · Kim Berger.*Give the number\./)
  await expect(entry.getByText('How was the result?')).toBeHidden()
})
