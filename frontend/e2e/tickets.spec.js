import { expectAccessible } from './support/accessibility.js'
import { test as inCompany, expect } from './support/fixtures.js'
import { act, button, card, choose, chooseFile, field, fill, link, row } from './support/gestures.js'
import { startImap } from './support/imap.js'
import { report } from './support/model.js'
import { startMailbox } from './support/outside.js'
import { shopDocument, startShop } from './support/shop.js'

const test = inCompany.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
  outside: async ({}, use) => {
    const [imap, mailbox, shop] = await Promise.all([startImap(), startMailbox(), startShop()])
    await use({ imap, mailbox, shop })
    for (const server of [imap, mailbox, shop]) server.stop()
  },
})

const mail = (id, subject, text, ...headers) =>
  [
    'From: Ana Ruiz <ana@example.org>',
    'To: hello@example.com',
    `Subject: ${subject}`,
    `Message-ID: <${id}@example.org>`,
    ...headers,
    '',
    text,
  ].join('\r\n')

const question = 'It is **late**. <img src="https://example.net/p.png"> [My account](https://example.net/ana)'
const region = (page, name) => page.getByRole('region', { name, exact: true })

test('a customer’s mail becomes a ticket, and is answered by a member and by a person', async ({
  page,
  co,
  model,
  outside: { imap, mailbox, shop },
}) => {
  const { kim, brandId } = co
  const receive = (raw) =>
    kim.call(
      'mutation($brandId: ID!, $raw: String!) { receiveMail(brandId: $brandId, rawBase64: $raw) { letter { id } } }',
      { brandId, raw: Buffer.from(raw).toString('base64') },
    )
  shop.order.email = 'ana@example.org'
  const connection = { brandId, name: 'Shop', document: shopDocument(), baseUrl: shop.url, bearerToken: 'sesame' }
  const system = await kim.send('connectOpenAPI', 'OpenAPIConnectionInput', connection)
  await kim.send('saveArticle', 'ArticleInput', { brandId, title: 'Delivery', body: 'A parcel takes three days.' })
  await co.hire('Lisa', { responsibilities: ['General requests'], workspace: ['shop:/orders'] })
  await co.hire('Max')
  const found = (seen) => `Your order is ${seen.match(/shipped/)}, and takes ${seen.match(/three days/)}.`
  model.answers('Where is order 77', [
    ['search_knowledge', { query: 'delivery parcel' }],
    ['invoke_operation', { operation: 'shop:getOrder', arguments: { id: '77' } }],
    (seen) => ['reply_ticket', { body: found(seen) }],
    report('Ana knows where it is.'),
  ])
  const conversation = region(page, 'Conversation')
  const dialog = page.getByRole('dialog')

  await test.step('the desk is set up', async () => {
    await page.goto(`/settings/connections/${system.id}`)
    await link(page, 'Look up an order').click()
    await choose(page, 'Whose data its results hold', /^A customer’s/)
    await fill(page, { 'Fields that name the customer': 'email' })
    await page.keyboard.press('Enter')
    await button(page, 'Save').click()
    await expect(row(page, 'Look up an order')).toContainText('customer in email')

    await link(page, 'Tickets').click()
    await expect(row(page, '')).toContainText(['Connect a mailbox', 'Add a mail server', 'Fill a pool'])
    await link(page, 'Set up: Fill a pool').click()
    await act(page, 'General requests', 'Edit')
    for (const name of ['Max', 'Lisa']) await choose(dialog, 'Add to the pool', name)
    await button(dialog, 'Save').click()
    await expect(row(page, 'General requests')).toContainText(/Max AIAdd “General requests” to .*Lisa AI$/)
    await mailbox.serve(kim, brandId)

    await link(page, 'Set up: Connect a mailbox').click()
    await button(page, 'Connect a mailbox').click()
    await choose(dialog, 'Provider', 'Microsoft 365')
    await expect(field(dialog, 'Directory (tenant) ID')).toBeVisible()
    await choose(dialog, 'Provider', 'Any server')
    await choose(dialog, 'Encryption', 'Not encrypted')
    await fill(dialog, {
      'Email address': 'hello@example.com',
      'Incoming server (IMAP)': '127.0.0.1',
      Port: String(imap.port),
      Password: imap.password,
    })
    await button(dialog, 'Connect').click()
    await expect(row(page, 'hello@example.com')).toContainText('Checked just now')
    await button(page, 'Test').click()
    await expect(page.getByText('Folders: INBOX, Sent')).toBeVisible()
  })

  await test.step('a mail becomes a ticket, and Lisa drafts a reply from the knowledge and the shop', async () => {
    imap.deliver(mail('first', 'Where is order 77?', question, 'Reply-To: eve@example.net'))
    await button(page, 'Check now').click()
    await link(page, 'Tickets 1').click()
    await row(page, 'Where is order 77?').click()
    const letter = conversation.getByRole('article', { name: 'Mail from Ana Ruiz' })
    await expect(letter).toContainText(question)
    await expect(letter.getByRole('link')).toHaveText(['https://example.net/p.png', 'https://example.net/ana'])
    await expect(letter).toContainText('asks for answers to go to eve@example.net')
    await expect(card(page)).toContainText(/It is \*\*late.*Your order is shipped, and takes three days\./)
    expect(shop.calls).toEqual(['GET /orders/77'])
  })

  await test.step('a second mail overtakes the draft, which leaves only once that has been read', async () => {
    await link(page, 'Decisions 1').click()
    const draft = row(page, 'Reply to the customer')
    await expect(button(draft, 'Approve')).toBeVisible()
    await receive(mail('second', 'Re: Where is order 77?', 'It is a gift.', 'In-Reply-To: <first@example.org>'))
    await expect(region(page, 'A newer mail has come in')).toContainText('It is a gift.')
    await draft.getByRole('button', { expanded: true }).click()
    await page.keyboard.press('a')
    await expect(button(draft, 'Approve')).toBeVisible()
    await page.keyboard.press('a')
    await expect(field(page, 'I have read the newer mail')).toBeFocused()
    await expectAccessible(page, 'an overtaken draft')
    expect(mailbox.mails).toEqual([])

    await button(draft, 'Change').click()
    await expect(draft.getByRole('textbox')).toHaveCount(1)
    await fill(draft, { Text: 'Your gift is shipped, and takes three days.' })
    await field(page, 'I have read the newer mail').check()
    await button(draft, 'Approve as changed').click()
    await expect.poll(() => mailbox.mails).toHaveLength(1)
    for (const line of [
      /^To: <?ana@example.org/m,
      /^Subject: Re: Where is order 77\? \[#1\]/m,
      /^In-Reply-To: <second@example.org>/m,
      /^Your gift is shipped/m,
    ])
      expect(mailbox.mails[0]).toMatch(line)
  })

  await test.step('Kim replies and comments, and only the reply leaves', async () => {
    // A draft is no answer to the mail that overtook it.
    await expect(row(page, 'Customer waits')).toBeVisible()
    await link(page, 'Tickets 1').click()
    await row(page, 'Where is order 77?').click()
    await expect(conversation).toContainText('Ana knows where it is.')
    await fill(page, { 'Reply to ana@example.org': 'We have wrapped it, too.' })
    await button(page, 'Internal comment').click()
    await fill(page, { 'Internal comment': 'She complains a lot.' })
    await page.reload()
    await button(page, 'Add internal comment').click()
    await expect(conversation.getByRole('article').filter({ hasText: 'complains a lot' })).toContainText('Internal')
    await expectAccessible(page, 'an internal comment')

    await button(page, 'Reply to ana@example.org').click()
    mailbox.refuses = true
    await button(page, 'Send to the customer').click()
    await expect(page.getByText('your text is still here')).toBeVisible()
    mailbox.refuses = false
    await button(page, 'Send to the customer').click()
    await expect(conversation.getByRole('article', { name: 'Reply from Kim Berger' })).toContainText([
      /Not sent.*We have wrapped it/,
      /Reply sent.*We have wrapped it/,
    ])
    expect(mailbox.mails).toEqual([expect.anything(), expect.stringContaining('We have wrapped it, too.')])
    expect(mailbox.mails.join()).not.toContain('complains')
    await expect(region(page, 'Properties')).toContainText('Answered')
    await button(page, 'Close the ticket').click()
    await expect(button(page, 'Reopen')).toBeVisible()
  })

  await test.step('a held mail is released, and a member who cannot answer it says so', async () => {
    model.answers('Away until May', [['update_ticket', { priority: 'LOW' }], report('There is nothing to answer.')])
    const saved = mail('third', 'Away until May', 'Back soon.', 'Auto-Submitted: auto-replied')
    await page.goto('/settings/desk')
    await chooseFile(button(page, 'Choose an .eml file'), 'away.eml', saved, 'message/rfc822')
    await link(page, 'Open it').click()
    await row(page, 'Away until May').click()
    await expect(page.getByRole('article')).toContainText('Auto-Submitted')
    await button(page, 'Release').click()
    await expect(page.getByText('No mail is held')).toBeVisible()
    await link(page, 'Decisions 1').click()
    await expect(row(page, 'Change the ticket · Low')).toContainText('PriorityNormal → Low')
    await button(page, 'Approve').click()
    await expect(row(page, 'Customer waits')).toContainText('There is nothing to answer.')
    await link(page, 'Reply to the customer').click()
    await expect(page.getByRole('textbox', { name: 'Reply to ana@example.org' })).toBeFocused()
    await expect(region(page, 'Properties')).toContainText('#1 Where is order 77?')
  })

  await test.step('older mail is imported after a preview, and a changed password shows as trouble', async () => {
    imap.deliver(mail('old', 'An old question', 'Do you ship abroad?'), { daysAgo: 3 })
    await page.goto('/settings/mailboxes')
    await act(page, 'hello@example.com', 'Import older mail')
    await fill(dialog, { 'From this day on': new Date(Date.now() - 5 * 86_400_000).toISOString().slice(0, 10) })
    await button(dialog, 'Preview').click()
    await expect(dialog).toContainText('An old question')
    await button(dialog, 'Import 1 mail').click()
    await link(page, 'Tickets 2').click()
    await expect(row(page, 'An old question')).toBeVisible()
    await page.goBack()

    await expect(row(page, 'hello@example.com')).toContainText('Checked')
    imap.password = 'a new one'
    await button(page, 'Check now').click()
    await expect(page.getByRole('alert')).toContainText('The mail server refused the sign-in.')
    await expectAccessible(page, 'a mailbox in trouble')
  })
})
