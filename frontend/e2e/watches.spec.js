import { expectAccessible } from './support/accessibility.js'
import { expect, test as inCompany } from './support/fixtures.js'
import { act, button, choose, field, fill, link, row } from './support/gestures.js'
import { report, takeOn } from './support/model.js'
import { startSite } from './support/site.js'

const test = inCompany.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
  site: async ({}, use) => {
    const site = await startSite()
    await use(site)
    site.stop()
  },
})

async function hireWithWeb(co, more) {
  const member = await co.hire('Lisa', more)
  await co.kim.call('mutation($id: ID!) { setWebAccess(memberId: $id, enabled: true) { id } }', member)
  return member
}

test('a feed is watched, its finding is settled, and trouble never shows as nothing new', async ({
  page,
  co,
  site,
  model,
}) => {
  const lisa = await hireWithWeb(co)
  const watch = row(page, 'Web development')
  const seen = page.getByRole('group', { name: 'What the watch would see' })

  await test.step('the preview of a page offers its feed', async () => {
    await page.goto(`/team/${lisa.id}?tab=watches`)
    await link(page, 'New watch').click()
    await fill(page, { Address: `${site.url}/nowhere`, Name: 'Tenders', 'What matters': 'Web development' })
    await button(page, 'Preview').click()
    await expect(field(page, 'Address')).toHaveAttribute('aria-invalid', 'true')
    await fill(page, { Address: `${site.url}/tenders` })
    await field(page, 'Address').press('Enter')
    await expect(seen).toContainText('Roof of the town hall')
    await expectAccessible(page, 'watch form')
    await button(page, 'Watch the feed').click()
    await expect(link(seen, 'Roof of the town hall')).toBeVisible()
    await choose(page, 'Besides Decisions, report as', 'Task for the supervisor')
    await button(page, 'Save').click()
    await expect(watch).toContainText('Starting point recorded')
  })

  await test.step('a new entry becomes a finding, whose words stay text', async () => {
    site.tenders.portal = 'A new **citizen** portal'
    model.judges('citizen', '1: The town wants a <b>portal</b>.')
    await act(page, 'Tenders', 'Check now')
    await expect(watch).toContainText('Found something')
    await expect(link(watch, 'The town wants a <b>portal</b>.')).toHaveAttribute('href', `${site.url}/t/portal`)
    await link(page, /^Decisions/).click()
    const finding = row(page, 'The town wants a <b>portal</b>.').and(page.locator('[data-open]'))
    await expect(finding).toContainText('A new **citizen** portal')
    await expect(finding.locator(`a[href="${site.url}/t/portal"]`)).toBeVisible()
    await button(finding, 'Not relevant').click()
    await fill(finding, { 'Why does this not matter?': 'Too small' })
    await button(finding, 'Mark as not relevant').click()
    await expect(page.getByRole('main')).toContainText('Nothing needs you')
    await page.goBack()
    const settled = row(page, 'Too small')
    await settled.locator('summary').click()
    await button(settled, 'Reopen').click()
    await button(page, 'Snooze').click()
    await page.getByRole('menuitem', { name: 'For 3 days' }).click()
    await expect(row(page, 'Comes back')).toContainText('Snoozed')
  })

  await test.step('it says why it fails or rests', async () => {
    site.down = true
    await act(page, 'Tenders', 'Check now')
    await expect(watch).toContainText('Could not be read')
    await expect(watch.getByRole('alert')).toContainText('503')
    await expectAccessible(page, 'watches')
    await page.getByRole('switch', { name: 'Lisa may use the web' }).click()
    await expect(watch).toContainText('Resting')
    await act(page, 'Tenders', 'Pause')
    await expect(watch).toContainText('Paused')
    await act(page, 'Tenders', 'Delete')
    await button(page.getByRole('dialog'), 'Delete').click()
    await expect(page.getByRole('main')).toContainText('Lisa follows nothing yet')
  })
})

test('a number from the preview becomes a threshold', async ({ page, co, site }) => {
  const store = await co.kim.send('connectManually', 'ManualConnectionInput', {
    brandId: co.brandId,
    name: 'Store',
    baseUrl: site.url,
  })
  const parameters = [{ name: 'item', type: 'STRING', in: 'QUERY' }]
  const operation = await co.kim.call(
    'mutation($id: ID!, $form: OperationFormInput!) { saveOperation(integrationId: $id, form: $form) { id } }',
    { ...store, form: { name: 'stock', title: 'Read the stock', method: 'GET', path: '/stock', parameters } },
  )
  await co.kim.call('mutation($id: ID!) { classifyOperation(id: $id, class: {}) { id } }', operation)
  const lisa = await co.hire('Lisa', { workspace: ['store:/stock'] })

  await page.goto(`/team/${lisa.id}/watches/new`)
  await page.getByText('Connected system').click()
  await choose(page, 'Operation', 'Read the stock')
  await fill(page, { item: 'mug', Name: 'Mugs' })
  await button(page, 'Preview').click()
  await choose(page, 'Look at', 'left (now 12)')
  await choose(page, 'Report when it', 'falls below')
  await fill(page, { Threshold: '2,5' })
  await button(page, 'Save').click()
  await expect(row(page, 'Mugs')).toContainText('left falls below 2.5')
  await act(page, 'Mugs', 'Edit')
  await expect(field(page, 'item')).toHaveValue('mug')
})

test('a site is imported and cited, another is blocked, and search is set up', async ({ page, co, site, shared }) => {
  const dialog = page.getByRole('dialog')
  await page.goto('/knowledge')
  await button(page, 'Import a site').click()
  await fill(dialog, { 'Address of the help centre or its sitemap': `${site.url}/help/` })
  await button(dialog, 'Import').click()
  await expect(dialog).toContainText('Ended · 3 of 3 fetched · 2 articles')
  await expect(dialog).toContainText('/help/gone')
  await page.keyboard.press('Escape')
  await expect(row(page, 'Returning a parcel')).toBeVisible()

  const address = `${site.url}/help/returns`
  const steps = [takeOn, ['web_read', { url: address }], report('14 days.')]
  const task = await co.assign(await hireWithWeb(co), `Read ${address}`, steps, 'DONE')
  await page.goto(`/tasks/${task.id}`)
  await expect(link(page.getByRole('region', { name: 'Sources' }), 'Returning a parcel')).toHaveAttribute(
    'href',
    address,
  )

  await page.goto('/settings/blocked-sites')
  await fill(page, { 'Blocked domains': 'https://Shop.Example.com/offers\n\nexample.org' })
  await button(page, 'Save').click()
  await expect(field(page, 'Blocked domains')).toHaveValue(/^shop\.example\.com$/m)

  await shared.operator.signIn(page.context())
  await page.goto('/settings/web')
  await fill(page, { 'SearXNG server': site.url, 'Searches a day': '0' })
  await button(page, 'Save').click()
  await expect(field(page, 'Searches a day')).toHaveAttribute('aria-invalid', 'true')
  await fill(page, { 'Searches a day': '40' })
  await button(page, 'Save').click()
  await expect(page.getByRole('main')).toContainText('Searches go to SearXNG.')
})
