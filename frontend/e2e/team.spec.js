import { expect, test } from './support/fixtures.js'
import { act, button, choose, chooseFile, field, fill, link, row } from './support/gestures.js'

test('a member is hired as a draft with every field, then edited', async ({ page }) => {
  const main = page.getByRole('main')
  await page.goto('/settings/hiring')
  await fill(page, { 'Monthly budget': '35', Tone: 'Brief and kind' })
  await page.getByRole('switch').check()
  await fill(page, { From: '22:00', Until: '06:00' })
  await expect(main).toContainText('Ends on the next day.')
  await button(page, 'Save').click()
  await expect(page.getByText('Saved.')).toBeVisible()

  await page.goto('/team/hire?from=scratch')
  await expect(field(page, 'Monthly budget')).toHaveValue('35')
  await fill(page, { Name: 'Nora', Position: 'Night clerk', 'Daily budget': '1,250', Skills: 'German' })
  await chooseFile(
    button(page, 'Choose a picture'),
    'nora.png',
    await page.screenshot({ clip: { x: 0, y: 0, width: 64, height: 64 } }),
    'image/png',
  )
  await expect(button(page, 'Remove the picture')).toBeVisible()
  await choose(page, 'Role', 'Support')
  await page.getByText('Tone, language, model and more').click()
  await choose(page, 'Model', 'scripted')
  await choose(page, 'Language', 'Deutsch')
  await page.getByLabel('Hire as a draft').check()
  await button(page, 'Save as draft').click()
  await expect(field(page, 'Daily budget')).toHaveAccessibleDescription(/two ways/)
  await fill(page, { 'Daily budget': '2,50' })
  await button(page, 'Save as draft').click()

  await expect(main.getByText('Draft', { exact: true })).toBeVisible()
  await expect(main.locator('img').first()).toHaveJSProperty('complete', true)
  await link(page, 'Position & skills').click()
  for (const text of ['German', 'Brief and kind', 'Deutsch', 'Mon, Tue, Wed, Thu, Fri · 22:00–06:00'])
    await expect(main).toContainText(text)
  await link(page, 'Budget').click()
  for (const text of ['of $35.00', '$2.50', 'scripted']) await expect(main).toContainText(text)
  await link(page, 'Permissions').click()
  await expect(page.getByRole('region', { name: 'Role and workspace' })).toContainText('Support')

  await link(page, 'Edit').click()
  await fill(page, { Name: 'Nora N.', 'Daily budget': '' })
  await page.getByRole('switch', { name: 'Only during working hours' }).uncheck()
  await button(page, 'Remove the picture').click()
  await button(page, 'Save').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Nora N.')
  await expect(main.locator('img')).toHaveCount(0)
  await button(row(page, 'Is switched on'), 'Switch on').click()
  await expect(main.getByText('Active', { exact: true })).toBeVisible()
})

test('a member is paused, resumed, copied and archived', async ({ page, co }) => {
  const { id } = await co.hire('Lisa', { jobTitle: 'Buyer' })
  const status = (name) => page.getByRole('main').getByText(name, { exact: true })
  await page.goto(`/team/${id}`)
  await act(page, 'Lisa', 'Pause')
  await expect(status('Paused')).toBeVisible()
  await button(page, 'Resume').click()
  await expect(status('Active')).toBeVisible()

  await act(page, 'Lisa', 'Copy')
  await fill(page, { Name: 'Lisa' })
  await button(page, 'Hire').click()
  await expect(field(page, 'Name')).toHaveAttribute('aria-invalid', 'true')
  await fill(page, { Name: 'Lena' })
  await button(page, 'Hire').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Lena')
  await act(page, 'Lena', 'Archive')
  await button(page.getByRole('dialog'), 'Archive').click()
  await expect(status('Archived')).toBeVisible()
  await expect(link(page, 'Edit')).toBeHidden()

  await act(page, 'Lena', 'Show changes')
  await expect(row(page, '')).toHaveText([/Member archived/, /Member hired/])
  await page.goto('/team')
  await expect(row(page, 'Buyer')).toHaveText([/Lisa AI/])
  await page.getByRole('switch', { name: 'Show archived' }).click()
  await expect(row(page, 'Buyer')).toHaveCount(2)
})
