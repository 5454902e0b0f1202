import { password, person, setUp } from './support/company.js'
import { alone, expect } from './support/fixtures.js'
import { act, button, choose, field, fill, link, row } from './support/gestures.js'
import { presentCode, startProvider } from './support/identity.js'

const test = alone.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
  provider: async ({}, use) => {
    const provider = await startProvider()
    await use(provider)
    provider.stop()
  },
  otherSites: ({ provider }, use) => use([provider.url]),
})

test('the operator adds a second factor and single sign-on, and deactivates someone who came by it', async ({
  page,
  server,
  provider,
}) => {
  const operator = await setUp(server)
  await operator.signIn(page.context())
  await page.goto('/settings/security')
  await button(page, 'Set up').click()
  await fill(page, { 'Your password': password })
  await button(page, 'Continue').click()
  const dialog = page.getByRole('dialog')
  await expect(dialog.getByRole('img', { name: /QR code/ })).toBeVisible()
  await fill(page, { Code: presentCode(await dialog.locator('code').innerText()) })
  await button(page, 'Switch on').click()
  await expect(dialog.locator('code')).toHaveCount(10)
  const [recoveryCode] = await dialog.locator('code').allInnerTexts()
  await button(page, 'Done').click()
  await expect(page.getByText('10 recovery codes left')).toBeVisible()

  await link(page, 'Single sign-on').click()
  await fill(page, { Name: 'Holding ID', Issuer: provider.url, 'Client ID': 'tenure', 'Client secret': 'secret' })
  await button(page, 'Add a rule').click()
  await fill(page, { Group: 'sellers' })
  await choose(page, 'Role', 'Sales')
  await button(page, 'Save').click()
  provider.person = { sub: 'sam', name: 'Sam Ortiz', email: 'sam@example.org', groups: ['sellers'] }
  await button(page, 'Try it').click()
  await expect(page.getByText('Sales in Holding (sellers)')).toBeVisible()
  await link(page, 'Back to the settings').click()
  await page.getByRole('radio', { name: 'Everyone' }).check()
  await button(page, 'Save').click()
  await expect(page.getByText('Saved.')).toBeVisible()

  await page.context().clearCookies()
  await page.goto('/tasks?view=board')
  await expect(button(page, 'Continue with Holding ID')).toBeVisible()
  await expect(field(page, 'Password')).toBeHidden()
  await button(page, 'Continue with Holding ID').click()
  await expect(button(page, 'Sam Ortiz')).toBeVisible()
  await expect(page).toHaveURL('/tasks?view=board')
  const sam = person(server.url)
  sam.cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join('; ')
  const [{ id: brandId }] = await sam.call('{ brands { id } }')
  const { id: assigneeId } = await sam.call('{ viewer { id } }')
  await sam.send('createTask', 'CreateTaskInput', { brandId, title: 'Call the bank', assigneeId })

  await page.context().clearCookies()
  provider.person = { sub: 'olga', email: 'olga@example.org', groups: [] }
  await page.goto('/settings/people')
  await button(page, 'Continue with Holding ID').click()
  await fill(page, { 'Password in Tenure': password })
  await button(page, 'Link and sign in').click()
  await fill(page, { Code: recoveryCode })
  await button(page, 'Link and sign in').click()
  await expect(row(page, 'Sam Ortiz')).toContainText('Sales (from sellers)')

  await act(page, 'Sam Ortiz', 'Deactivate')
  await expect(dialog).toContainText('1 unfinished task')
  await expect(field(page, 'Who takes over in Holding')).toHaveValue('Olga Operator')
  await button(dialog, 'Deactivate').click()
  await button(page, 'Reactivate Sam Ortiz').click()
  await expect(row(page, 'Sales (from sellers)')).toBeVisible()

  await link(page, 'Password and sessions').click()
  await button(page, 'End the session on Unknown device').click()
  await expect(page.getByRole('region', { name: 'Sessions' }).getByRole('listitem')).toHaveText([/This one/])
})
