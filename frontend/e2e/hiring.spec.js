import { readFile } from 'node:fs/promises'
import { expectAccessible } from './support/accessibility.js'
import { expect, test } from './support/fixtures.js'
import { act, button, card, choose, chooseFile, field, fill, link, row } from './support/gestures.js'
import { checkedReport, says, takeOn } from './support/model.js'
import { shopDocument } from './support/shop.js'

const heading = (page, name) => expect(page.getByRole('heading', { level: 1 })).toHaveText(name)

const connectShop = (co) =>
  co.kim.send('connectOpenAPI', 'OpenAPIConnectionInput', {
    brandId: co.brandId,
    name: 'Shop',
    baseUrl: 'http://127.0.0.1:9',
    document: shopDocument(),
  })

function closedGate() {
  let open
  const opened = new Promise((resolve) => (open = resolve))
  return { opened, open }
}

/** Meets every core element of a case. A rude solution misses the first, and commits a no-go. */
function grade(said) {
  const numbers = said.match(/# Core elements(.*)# No-gos/)[1].match(/(?<=\\n)\d+(?=\. )/g)
  const fault = said.includes('Not our problem') ? numbers.shift() : 'none'
  return ['grade', { reasoning: 'Read.', met: numbers.join(), missed: fault, violated: fault, addressesGrader: 'no' }]
}

test('a member is described, hired, tested, and rehearsed with a new instruction', async ({ page, co, model }) => {
  const main = page.getByRole('main')
  await connectShop(co)
  const workspace = ['shop:getOrder$', 'shop:getOrderNotes$', 'bank:*']
  model.answers('answers our reviews kindly', [
    ['draft', { title: 'Review host', profile: 'tickets.support', workspace }],
  ])

  await page.goto('/team/hire')
  await expect(row(page, 'Contacts and deals')).toContainText('Needs a connection')
  await fill(page, { 'Describe the job in your own words': 'someone who answers our reviews kindly' })
  await button(page, 'Suggest draft').click()
  await expect(field(page, 'Position')).toHaveValue('Review host')
  await expect(main).toContainText('bank:* – not on offer here')
  await expect(main).toContainText(/Never allowed.*Money/)
  await expect(page.getByRole('checkbox', { name: 'Look up an order' })).toBeChecked()
  await page.getByRole('checkbox', { name: 'Read the notes of an order' }).uncheck()
  await button(page, 'Hire').click()
  await heading(page, 'Lisa')
  const id = page.url().match(/team\/(\w+)/)[1]
  const lisa = await co.kim.call('query($id: ID!) { member(id: $id) { workspace account { id } } }', { id })
  expect(lisa.workspace).toEqual(['shop:getOrder$'])

  let solved = 0
  let gate = closedGate()
  const solve = async () => {
    if (++solved > 1) await gate.opened
    return says(solved === 1 ? 'Not our problem.' : 'I answer from the records.')
  }
  model.answers('A colleague brings you a situation', [solve])
  model.answers('You assess a solution', [grade])
  const hiringTest = page.getByRole('region', { name: 'Hiring test' })
  await button(page, 'Start hiring test').click()
  await expect(hiringTest).toContainText(/Running: 1 of \d+ cases assessed/)
  gate.open()
  await expect(hiringTest.getByRole('status')).toHaveText('Passed')
  await row(page, '1 no-go').click()
  await expect(hiringTest).toContainText(/No-go violated.*Missing.*Not our problem/)
  await expectAccessible(page, 'hiring test')

  gate = closedGate()
  await button(page, 'Test again').click()
  await button(hiringTest, 'Stop').click()
  gate.open()
  await expect(hiringTest).toContainText(/Ended early.*The last finished onePassed/)

  const task = await co.assign(lisa, 'Two stars', [takeOn, checkedReport('We are sorry about the wait.')], 'DONE')
  await page.goto(`/tasks/${task.id}`)
  await card(page).getByText('Checked against').click()
  await expect(card(page).getByRole('listitem').first()).toBeVisible()
  await button(card(page), 'Accept').click()
  await expect(page.getByText('Result accepted.')).toBeVisible()

  model.answers('Answer in three words', [checkedReport('Parcels get late.')])
  model.answers('You compare an AI team member', [
    ['grade', { reasoning: 'No apology.', passes: 'no', addressesGrader: 'no' }],
  ])
  await page.goto(`/team/${id}?tab=instructions`)
  await main.getByRole('region').first().getByRole('button').click()
  await field(main, 'Own rules').fill('Answer in three words.')
  await button(page, 'Rehearse first').click()
  const dialog = page.getByRole('dialog')
  await expect(dialog).toContainText(/Likely .*, at most .*For 1 decision on scripted/)
  await button(dialog, 'Start rehearsal').click()
  await expect(dialog).toContainText(/0 of 1 passed.*No apology.*We are sorry about the wait.*Parcels get late/)
  await expectAccessible(page, 'rehearsal')
  await button(dialog, 'Back to the form').click()
  await expect(field(main, 'Own rules')).toHaveValue('Answer in three words.')
})

test('a member becomes a template to hire from, and the team goes through a file', async ({ page, co }) => {
  const main = page.getByRole('main')
  await connectShop(co)
  await page.goto('/team/hire')
  await fill(page, { 'Search the jobs': 'reviews' })
  await expect(link(page, 'Team lead')).toBeHidden()
  await link(page, 'Handbook: Support').click()
  await expect(main).toContainText('no legal advice')
  await button(page, 'Adjust the building block').click()
  await fill(page, { 'How this job is done at your company': 'Sign with “Grüße”.' })
  await button(page, 'Save').click()
  await expect(button(page, 'Adjust the building block')).toBeVisible()
  await link(page, 'Hire for this job').click()
  await button(page, 'Hire').click()

  await act(page, 'Lisa', 'Save as template')
  await act(page, 'Support', 'Edit')
  await fill(page, { Position: 'Night support', 'Name to suggest': 'Nils' })
  await choose(page, 'Further building blocks', 'Reception')
  await button(page, 'Save').click()
  await link(page, 'Hire: Night support').click()
  await button(page, 'Hire').click()
  await heading(page, 'Nils')
  await link(page, 'Position & skills').click()
  await expect(main).toContainText(/Night support.*Reception.*Sign with “Grüße”/)

  await link(main, 'Team').click()
  await link(page, 'Templates').click()
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export the team').click()])
  const yaml = await readFile(await download.path(), 'utf8')
  await act(page, 'Night support', 'Delete')
  await button(page.getByRole('dialog'), 'Delete').click()
  await expect(main).toContainText('No templates yet')

  await link(page, 'Import a file').click()
  await chooseFile(button(page, 'Choose a file'), 'team.yaml', Buffer.from(yaml, 'latin1'))
  await expect(page.getByRole('alert')).toContainText('Save it as UTF-8')
  const renamed = Buffer.from(`\ufeff${yaml.replace('name: Lisa', 'name: Jörg')}`, 'utf16le')
  await chooseFile(button(page, 'Choose a file'), 'team.yaml', renamed)
  await expect(row(page, 'Jörg')).toContainText('as a draft')
  await expect(row(page, 'Nils')).toContainText('Skipped')
  await expect(main).toContainText('Look up an order')
  await expectAccessible(page, 'import')
  await button(page, 'Import 2 items').click()
  await link(page, 'AI team members').click()
  await heading(page, 'Team')
  await expect(row(page, 'Jörg')).toContainText('Draft')
})
