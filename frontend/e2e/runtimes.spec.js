import { expectAccessible } from './support/accessibility.js'
import { expect, test } from './support/fixtures.js'
import { act, button, card, field, link, row } from './support/gestures.js'

test('a manager sets an outside runtime up, checks it, and sees its work and its own word on cost', async ({
  page,
  co,
  baseURL,
}) => {
  async function call(key, name, given = {}) {
    const response = await fetch(`${baseURL}/mcp`, {
      method: 'POST',
      headers: {
        Authorization: `Bearer ${key}`,
        'Content-Type': 'application/json',
        Accept: 'application/json, text/event-stream',
      },
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name, arguments: given } }),
    })
    return response.ok ? (await response.json()).result.structuredContent : response.status
  }
  const lisa = await co.hire('Lisa')
  const dialog = page.getByRole('dialog')
  const connection = page.getByRole('region', { name: 'Connection' })
  await page.goto(`/team/${lisa.id}`)
  await act(page, 'Lisa', 'Outside runtime')
  await button(page, 'Use an outside runtime').click()
  await expect(dialog).toContainText('Tenure gates only what goes through its tools.')
  await button(dialog, 'Switch and make a key').click()
  const key = await field(dialog, 'Runtime key').inputValue()
  await button(dialog, 'Done').click()
  await expect(connection).toContainText('Never connected')
  await expect(page.getByText('tenure runtime -- my-agent')).toBeVisible()
  await expectAccessible(page, 'a runtime that is being set up')

  await button(page, 'Check connection').click()
  await expect(connection).toContainText('Waiting for the runtime')
  const task = await co.addTask('Count the stock', { assigneeId: lisa.account.id })
  const { lease } = await call(key, 'lease_next')
  await expect(connection).toContainText('The runtime answered the check')
  await expect(page.getByRole('region', { name: 'Setting up' })).toBeHidden()
  await call(lease.key, 'lease_step', { text: 'Counting shelf 4.' })
  await call(lease.key, 'lease_cost', { total: 0.42 })
  await expect(link(page, 'Tests')).toBeHidden()
  await page.goto(`/team/${lisa.id}?tab=tests`)
  await expect(page.getByText('they would say nothing about it')).toBeVisible()

  await page.goto(`/tasks/${task.id}`)
  await expect(card(page)).toContainText('0.42, self-reported')
  await expect(card(page)).toContainText('Counting shelf 4.')

  await co.kim.call('mutation($id: ID!) { pauseMember(id: $id) { id } }', lisa)
  expect(await call(key, 'lease_next')).toBe(403)
  await page.goto(`/team/${lisa.id}?tab=runtime`)
  await expect(connection).toContainText('Connected')
  await expect(connection).toContainText('Key locked')
  await expect(row(page, 'Let Lisa work')).toContainText('Lisa is paused.')

  await connection.getByRole('combobox', { name: 'Attempts' }).selectOption('5')
  await expect(connection.getByRole('combobox', { name: 'Attempts' })).toHaveValue('5')
  await button(page, 'Replace the key').click()
  await button(dialog, 'Replace the key').click()
  await expect(field(dialog, 'Runtime key')).not.toHaveValue(key)
  await button(dialog, 'Done').click()
  expect(await call(key, 'lease_next')).toBe(401)
  await button(page, 'Switch back to Tenure').click()
  await button(dialog, 'Switch back to Tenure').click()
  await expect(page.getByText('Tenure does the thinking for Lisa')).toBeVisible()
})
