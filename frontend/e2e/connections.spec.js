import { expectAccessible } from './support/accessibility.js'
import { test as base, expect } from './support/fixtures.js'
import { act, button, choose, chooseFile, field, fill, link, row } from './support/gestures.js'
import { shopDocument, startShop } from './support/shop.js'

const test = base.extend({
  shop: async ({ otherSites }, use) => {
    const shop = await startShop()
    otherSites.push(shop.url)
    await use(shop)
    shop.stop()
  },
})

const segment = (scope, name) => scope.getByRole('radiogroup').getByText(name, { exact: true }).click()

test('a system is connected, classified, tried, opened to a member and removed', async ({ page, co, shop }) => {
  const lisa = await co.hire('Lisa')
  const dialog = page.getByRole('dialog')
  await page.goto('/settings/connections')
  await button(page, 'Connect a system').click()
  await fill(dialog, { Name: 'Shop', 'Address of the system': shop.url, Token: 'sesame' })
  await chooseFile(button(dialog, 'Choose a file'), 'shop.json', shopDocument())
  await expect(dialog).toContainText('shop.json')
  await button(dialog, 'Connect').click()
  await expect(row(page, 'Refund an order')).toContainText('Suggestion: Money')
  const connectionPage = page.url()

  await link(page, 'Refund an order').click()
  await choose(dialog, '1250 means', '12.50')
  await choose(dialog, 'Currency', 'CHF')
  await field(dialog, 'note').selectOption('Hidden')
  await button(dialog, 'Confirm').click()
  await expect(row(page, 'Refund an order')).toContainText('amount in amount, as cents · 1 field protected')
  await page.getByLabel('Select the suggestion shown').check()
  await button(page, 'Confirm 1 suggestion').click()
  await expect(page.getByText('To classify (0)')).toBeVisible()

  await link(page, 'Refund an order').click()
  await expect(field(dialog, 'Currency')).toHaveValue('CHF')
  await segment(dialog, 'Try it')
  await expect(dialog).toContainText('This really calls Shop, without an approval.')
  await dialog.getByRole('textbox', { name: 'id' }).fill('007')
  await dialog.getByRole('textbox', { name: 'amount' }).fill('1250')
  await button(dialog, 'Call it for real').click()
  await expect(dialog.getByRole('region')).toContainText('shipped')
  await expect(dialog).not.toContainText('Pays late')
  expect(shop.calls).toEqual(['POST /orders/007/refunds {"amount":1250}'])
  await button(dialog, 'Close').click()

  await act(page, 'Shop', 'Read the operations again')
  await segment(dialog, 'Paste')
  await fill(dialog, { 'Text of the document': shopDocument({ account: { type: 'string' } }) })
  await button(dialog, 'Read again').click()
  await expect(row(page, 'Refund an order')).toContainText('Changed')

  await page.goto(`/team/${lisa.id}/edit`)
  await button(page, 'Add only its reads').click()
  await expect(row(page, 'Reads in Shop')).toContainText('Opens 2 operations')
  await fill(page, { 'Or search for single operations': 'order' })
  await button(page, 'Add Refund an order').click()
  await expect(row(page, 'shop:refundOrder')).toContainText('Refund an order')
  await page.getByText('Write entries yourself').click()
  await expect(field(page, 'Entries, one per line')).toHaveValue('shop:GET /\nshop:refundOrder$')
  await fill(page, { 'Entries, one per line': 'shop:GET /\n\n shop:/stock\nshop:refundOrder$' })
  await expect(row(page, 'shop:/stock')).toContainText('No operation matches this.')
  await button(page, 'Remove shop:/stock').click()
  await button(page, 'Save').click()
  await expect(page).toHaveURL(`/team/${lisa.id}`)
  const { workspace } = await co.kim.call('query($id: ID!) { member(id: $id) { workspace } }', { id: lisa.id })
  expect(workspace).toEqual(['shop:GET /', 'shop:refundOrder$'])

  await page.goto(connectionPage)
  await act(page, 'Shop', 'Remove')
  await expect(dialog).toContainText('These members lose it, with their workspace entries and rules for it: Lisa.')
  await button(dialog, 'Remove').click()
  await expect(page.getByText('No connections yet')).toBeVisible()
})

test('consent is refused and then given, and an operation defined by hand uses it', async ({ page, shop }) => {
  const dialog = page.getByRole('dialog')
  await page.goto('/settings/connections')
  await button(page, 'Connect a system').click()
  await segment(dialog, 'By hand')
  await choose(dialog, 'How Tenure signs in', 'By consent in the browser')
  await expect(field(dialog, 'Redirect address')).toHaveValue(/\/consent$/)
  await fill(dialog, {
    Name: 'Shop',
    'Address of the system': shop.url,
    'Client ID': 'tenure',
    'Authorisation address': `${shop.url}/authorize`,
    'Token address': `${shop.url}/token`,
  })
  await expectAccessible(page, 'connecting')
  await button(dialog, 'Connect').click()

  shop.consents = false
  await button(page, 'Give consent').click()
  await expect(page.getByText('Its reason: access_denied')).toBeVisible()
  await button(page, 'Back to the settings').click()
  shop.consents = true
  await button(page, 'Give consent').click()
  await expect(page.getByText('Consent given.')).toBeVisible()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Shop')
  await expect(button(page, 'Give consent')).toBeHidden()
  expect(shop.exchanges).toBe(1)

  await button(page, 'Add an operation').click()
  await fill(dialog, { 'What it does, in words': 'Look up an order', Name: 'getOrder', Path: '/orders/{id}' })
  await button(dialog, 'Save').click()
  await link(page, 'Look up an order').click()
  await segment(dialog, 'Try it')
  await expectAccessible(page, 'trying an operation')
  await dialog.getByRole('textbox', { name: 'id' }).fill('7')
  await button(dialog, 'Call it for real').click()
  await expect(dialog.getByRole('region')).toContainText('Pays late')
  await segment(dialog, 'Class')
  await expect(field(dialog, 'note')).toHaveValue('SHOWN')
})
