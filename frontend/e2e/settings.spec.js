import { connectModel, setUp } from './support/company.js'
import { alone, expect, test } from './support/fixtures.js'
import { act, button, choose, field, fill, link, row } from './support/gestures.js'

test('an API token works until it is revoked', async ({ page, baseURL }) => {
  await page.goto('/settings/tokens')
  await button(page, 'New token').click()
  await fill(page, { Name: 'Reports' })
  await button(page, 'Create token').click()
  const headers = {
    Authorization: `Bearer ${await field(page, 'Token').inputValue()}`,
    'Content-Type': 'application/json',
  }
  const ask = async () =>
    (await fetch(`${baseURL}/graphql`, { method: 'POST', headers, body: '{"query":"{ viewer { name } }"}' })).text()
  expect(await ask()).toContain('Kim Berger')

  await button(page, 'Done').click()
  await button(page, 'Revoke Reports').click()
  await button(page.getByRole('dialog'), 'Revoke').click()
  await expect(page.getByText('No API tokens')).toBeVisible()
  expect(await ask()).not.toContain('Kim Berger')
})

test('the configuration of a new MCP token reaches /mcp', async ({ page }) => {
  await page.goto('/settings/tokens')
  await button(page, 'New MCP token').click()
  await fill(page, { Name: 'Editor' })
  await button(page, 'Create token').click()
  const shown = await field(page.getByRole('dialog'), 'Client configuration').inputValue()
  const { url, headers } = JSON.parse(shown).mcpServers.tenure
  const answer = await fetch(url, {
    method: 'POST',
    headers: { ...headers, 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream' },
    body: '{"jsonrpc":"2.0","id":1,"method":"tools/list"}',
  })
  expect(await answer.text()).toContain('give_task')

  await button(page, 'Done').click()
  await expect(row(page, 'Editor')).toContainText('MCP only')
})

test("the brand's budget is set, and the audit log shows from and to", async ({ page }) => {
  await page.goto('/settings/brand')
  await fill(page, { Name: 'Southwind', 'Monthly budget': '1,200.50' })
  await button(page, 'Save').click()
  await expect(page.getByRole('main')).toContainText('of $1,200.50')
  await expect(button(page, 'Southwind')).toBeVisible()
  await link(page, 'Audit log').click()
  await expect(row(page, 'Brand changed')).toContainText('Name: Northwind → Southwind')
  await choose(page, 'Person or AI', 'Only by AI')
  await expect(page.getByText('No changes to show')).toBeVisible()
})

test('theme and language are kept, and the server speaks German too', async ({ page }) => {
  await page.goto('/settings/profile')
  await page.getByText('Dark', { exact: true }).click()
  await choose(page, 'Language', 'Deutsch')
  await Promise.all([page.waitForEvent('load'), button(page, 'Save').click()])
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Einstellungen')
  await expect(page.locator('html')).toHaveAttribute('lang', 'de')
  await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', 'dark')
  // Another browser knows nothing of the choice, and takes it from the account.
  await page.evaluate(() => localStorage.clear())
  await page.reload()
  await page.getByRole('button', { name: 'Neue Aufgabe' }).click()
  await button(page, 'Aufgabe anlegen').click()
  await expect(field(page, 'Titel')).toHaveAccessibleDescription(/leer/)
})

test('the explorer runs a query without the internet', async ({ page }) => {
  await page.goto('/explorer')
  await expect(page.locator('.graphiql-query-editor')).toContainText('viewer')
  await page.getByRole('button', { name: /Execute query/ }).click()
  await expect(page.locator('.result-window')).toContainText('Kim Berger')
  await page.getByRole('button', { name: 'Show Documentation Explorer' }).click()
  await expect(page.getByRole('link', { name: 'Mutation' })).toBeVisible()
})

alone('the operator manages models, switches and brands', async ({ page, server, model }) => {
  const operator = await setUp(server)
  await connectModel(operator, model)
  await operator.signIn(page.context())
  const dialog = page.getByRole('dialog')

  await alone.step('a hosted model has known prices and needs consent', async () => {
    await page.goto('/settings/models')
    await button(page, 'Connect a model').click()
    await field(page, 'Model name').click()
    await page.getByRole('option').first().click()
    await expect(field(page, 'Input price')).toHaveValue(/\d/)
    await fill(page, { 'API key': 'never-sent-anywhere' })
    await expect(dialog).toContainText('will leave your network and go to api.anthropic.com')
    await button(dialog, 'Save').click()
    await expect(dialog).toContainText('Agree to this')
    await page.getByLabel('I agree').check()
    await button(dialog, 'Save').click()
    await expect(row(page, 'api.anthropic.com')).toContainText('Consent given')
    await row(page, 'api.anthropic.com').getByRole('button').click()
    await page.getByRole('menuitem', { name: 'Remove' }).click()
    await button(dialog, 'Remove').click()
    await expect(row(page, 'api.anthropic.com')).toBeHidden()
  })

  await alone.step('a test names a bad key, and a price is changed', async () => {
    await act(page, 'scripted', 'Edit')
    await fill(page, { 'API key': 'wrong' })
    await button(dialog, 'Test connection').click()
    await expect(dialog.getByRole('alert')).toContainText('Incorrect API key')
    await fill(page, { 'API key': '', 'Output price': '12.5' })
    await button(dialog, 'Save').click()
    await expect(row(page, 'scripted')).toContainText('$2.00 in, $12.50 out')
    await choose(page, 'Summarising long work', 'scripted')
    await expect(field(page, 'Summarising long work')).toHaveValue('scripted')
  })

  await alone.step('an embedding model serves search and nothing else', async () => {
    await button(page, 'Add an embedding model').click()
    await choose(dialog, 'Provider', 'Ollama')
    await fill(dialog, { 'Server address': model.url, 'Model name': 'meanings' })
    await expect(field(dialog, 'Output price')).toBeHidden()
    await button(dialog, 'Save').click()
    await expect(field(page, 'Searching by meaning')).toHaveValue('meanings')
    await field(page, 'Working on tasks').click()
    await expect(page.getByRole('option')).toHaveText(['scripted'])
    await page.keyboard.press('Escape')
  })

  await alone.step('the thresholds of autonomy are checked and saved', async () => {
    await link(page, 'Learning and autonomy').click()
    await fill(page, { 'Approvals in a row': '40', 'Lowest share checked, in %': '50' })
    await button(page, 'Save').click()
    await expect(field(page, 'Lowest share checked, in %')).toHaveAttribute('aria-invalid', 'true')
    await fill(page, { 'Lowest share checked, in %': '5' })
    await button(page, 'Save').click()
    await expect
      .poll(() => operator.call('{ settings { promotionStreak spotCheckMinPercent } }'))
      .toEqual({ promotionStreak: 40, spotCheckMinPercent: 5 })
  })

  await alone.step('limits are saved, and a switch that is off shows on Home', async () => {
    await link(page, 'Switches and limits').click()
    await fill(page, { 'Steps per session': '30' })
    await button(page, 'Add a rate').click()
    await field(page, 'Currency').last().fill('SEK')
    await page.getByRole('option', { name: 'SEK' }).click()
    await fill(page, { 'Worth of 1 SEK': '0,09' })
    await button(page.getByRole('region', { name: 'Money and limits' }), 'Save').click()
    await expect
      .poll(() => operator.call('{ settings { sessionSteps exchangeRates { currency rate } } }'))
      .toEqual({ sessionSteps: 30, exchangeRates: expect.arrayContaining([{ currency: 'SEK', rate: '0.09' }]) })
    await page.getByRole('switch', { name: 'Let AI team members work' }).click()
    await link(page, 'Home').click()
    await expect(link(page, 'Open the switches')).toBeVisible()
  })

  await alone.step('a new brand is entered at once, and a link leads back to the old one', async () => {
    const [{ id: brandId }] = await operator.call('{ brands { id } }')
    const task = await operator.send('createTask', 'CreateTaskInput', { brandId, title: 'File the accounts' })
    await button(page, 'Holding').click()
    await page.getByRole('menuitem', { name: 'New brand' }).click()
    await fill(page, { Name: 'Outlet' })
    await button(page, 'Create brand').click()
    await expect(button(page, 'Outlet')).toBeVisible()
    await link(page, 'Tasks').click()
    await expect(page.getByText('No open tasks')).toBeVisible()
    await page.goto(`/tasks/${task.id}`)
    await expect(button(page, 'Holding')).toBeVisible()
  })
})
