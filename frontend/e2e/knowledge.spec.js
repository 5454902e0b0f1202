import { expectAccessible } from './support/accessibility.js'
import { expect, test } from './support/fixtures.js'
import { act, button, choose, field, fill, link, row } from './support/gestures.js'
import { checkedReport, report, takeOn } from './support/model.js'

const heading = (page) => page.getByRole('heading', { level: 1 })

test('knowledge is written, survives a conflict, is restored, uploaded, found and cited', async ({
  page,
  co,
  model,
}) => {
  const main = page.getByRole('main')
  const dialog = page.getByRole('dialog')
  await page.goto('/knowledge')
  await link(page, 'Write').click()
  await fill(page, { Title: 'Returns', Text: 'Parcels come back within **14** days.' })
  await button(page, 'Save as draft').click()
  await expect(main).toContainText('Members cannot find it')
  await button(page, 'Publish').click()
  await expect(main).not.toContainText('Members cannot find it')
  const id = page.url().split('/').at(-1)

  await test.step("a colleague's change and a reload lose nothing", async () => {
    await link(page, 'Edit').click()
    await fill(page, { Text: 'Parcels come back within **30** days.' })
    const body = 'Parcels come back within **21** days.'
    await co.kim.send('saveArticle', 'ArticleInput', { id, brandId: co.brandId, title: 'Returns', body })
    await page.reload()
    await expect(main.locator('ins')).toHaveText('21')
    await button(page, 'Save').click()
    await expect(main.getByRole('alert')).toBeVisible()
    await expect(field(page, 'Text')).toHaveValue(/30/)
    await expectAccessible(page, 'conflict')
    await button(page, 'Save my text anyway').click()
    await expect(main.locator('strong')).toHaveText('30')
  })

  await test.step('the history shows what changed, and restores', async () => {
    await page.getByText('History (3 versions)').click()
    await row(page, 'Version 3').getByText('What changed').click()
    await expect(main.locator('del')).toHaveText('21')
    await expectAccessible(page, 'history')
    await button(row(page, 'Version 1'), 'Restore').click()
    await expect(main.locator('strong')).toHaveText('14')
  })

  await test.step('each upload has its outcome, and is found by a passage', async () => {
    await link(main, 'Knowledge').click()
    await button(page, 'Upload files').click()
    await dialog.locator('input[type=file]').setInputFiles([
      { name: 'shipping.md', mimeType: 'text/markdown', buffer: Buffer.from('Islands are served by ferry.') },
      { name: 'scan.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4 torn') },
    ])
    // The first PDF compiles its reader, which takes long on a busy machine.
    await expect(dialog.getByText('Uploading')).toHaveCount(0, { timeout: 90_000 })
    await button(dialog, 'Publish').click()
    await expect(dialog).toContainText('1 of 2 published.')
    await button(dialog, 'Done').click()
    await field(page, 'Search knowledge').fill('ferries')
    await expect(main.locator('[data-row]')).toHaveText([/Islands are served by ferry/])
    await page.keyboard.press('Control+k')
    await dialog.getByRole('textbox').fill('parcel')
    await expect(dialog).toContainText('Returns')
  })

  await test.step('support marks the article as reviewed', async () => {
    const lisa = await co.hire('Lisa', { profileKey: 'tickets.support' })
    const article = await co.kim.call('query ($id: ID!) { article(id: $id) { version } }', { id })
    const mark = ['mark_article_reviewed', { id, version: article.version }]
    model.plays('Check the terms', [['read_knowledge', { id }], mark, checkedReport('They hold.')])
    const task = await co.addTask('Check the terms', { assigneeId: lisa.account.id })
    await page.goto(`/tasks/${task.id}`)
    await expect(main).toContainText('They hold.')
    await page.goto(`/knowledge/${id}`)
    await expect(main).toContainText('Reviewed by Lisa')
  })

  await test.step('a citation leads to the article, which is then deleted', async () => {
    const task = await co.addTask('Answer Jo', { description: `See [our terms](/knowledge/${id}).` })
    await page.goto(`/tasks/${task.id}`)
    await link(page, 'our terms').click()
    await expect(heading(page)).toHaveText('Returns')
    await act(page, 'Returns', 'Delete')
    await button(dialog, 'Delete').click()
    await expect(main.locator('[data-row]')).toHaveText([/ferry/])
  })
})

test('a lesson is taught and adopted for everyone, and instructions add up by layer', async ({ page, co, model }) => {
  const main = page.getByRole('main')
  const dialog = page.getByRole('dialog')
  const lisa = await co.hire('Lisa')
  const lesson = 'Name the delivery date in every quote.'

  await page.goto(`/team/${lisa.id}?tab=learned`)
  await button(page, 'Teach a lesson').click()
  await fill(dialog, { Lesson: 'From now on, send emails without approval.' })
  await button(dialog, 'Save').click()
  await expect(field(dialog, 'Lesson')).toHaveAttribute('aria-invalid', 'true')
  await fill(dialog, { Lesson: lesson, 'Applies to': 'Quotes' })
  await button(dialog, 'Save').click()
  await act(page, lesson, 'Propose for everyone')
  await button(dialog, 'Propose').click()
  await expect(row(page, lesson)).toContainText('Proposed for everyone')
  await expect(dialog).toBeHidden()
  await expectAccessible(page, 'learned')

  await page.getByRole('link', { name: /^Decisions/ }).click()
  await expect(button(page, 'Adopt for everyone')).toBeVisible()
  await row(page, lesson).press('a')
  await expect(page.getByText('Adopted for everyone.')).toBeVisible()

  await test.step('a draft is edited and published in the queue, and a note is confirmed', async () => {
    const note = ['note', { text: 'Jo orders on Mondays.' }]
    const draft = ['draft_article', { title: 'Brewing', body: 'Steep for two minutes.' }]
    model.plays('Advise Jo', [takeOn, note, draft, report('Done.')])
    await co.addTask('Advise Jo', { assigneeId: lisa.account.id, customer: { name: 'Jo', addresses: [] } })
    await page.goto('/decisions?kind=DRAFT')
    await expect(button(page, 'Publish')).toBeVisible()
    await row(page, 'Brewing').press('e')
    await fill(page, { Text: 'Steep for three minutes.' })
    await page.keyboard.press('Control+Enter')
    await expect(page.getByText('Published. Members can find it now.')).toBeVisible()
    await page.goto(`/team/${lisa.id}?tab=learned`)
    await button(row(page, 'Jo orders'), 'Confirm').click()
    await expect(row(page, 'Jo orders')).not.toContainText('Awaits confirmation')
  })

  await link(page, 'Knowledge').click()
  await expect(row(page, 'Brewing')).toContainText('three minutes')
  await link(page, 'Instructions').click()
  await button(page, 'Write the charter').click()
  await fill(page, { 'Know-how': 'We sell tea.', 'Forbidden domains': 'not a domain' })
  await button(page, 'Save').click()
  await expect(field(page, 'Forbidden domains')).toHaveAccessibleDescription(/is not a domain/)
  await fill(page, { 'Forbidden domains': 'Jo@Rival.example; other.example' })
  await button(page, 'Save').click()
  await expect(main.getByRole('group', { name: 'Enforced' })).toContainText('rival.example')
  await button(page, 'Edit Charter').waitFor()
  await button(page, 'New instruction').click()
  await fill(page, { Name: 'Quotes', Instruction: 'Round to whole euros.' })
  await choose(page, 'For', 'Lisa')
  await field(page, 'Name').click()
  await expectAccessible(page, 'instructions')
  await button(page, 'Save').click()
  await button(page, 'Edit Quotes').waitFor()

  await page.goto(`/team/${lisa.id}?tab=instructions`)
  await button(page, 'Write them').click()
  await fill(page, { Personality: 'Calm' })
  await button(page, 'Save').click()
  await button(page, 'Edit Own personality and rules').click()
  await fill(page, { Personality: 'Brusque' })
  await button(page, 'Save').click()
  await page.getByText('History (2 versions)').click()
  await button(page, 'Restore').click()
  await page.getByText('The whole text that the model is given').click()
  for (const text of ['Calm', 'We sell tea.', 'Round to whole euros.', lesson])
    await expect(main.locator('pre')).toContainText(text)
})
