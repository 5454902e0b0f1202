import { join } from 'node:path'
import { expectAccessible } from './support/accessibility.js'
import { connectModel, foundCompany, password, setUp } from './support/company.js'
import { alone, expect } from './support/fixtures.js'
import { button, card, field, fill, row } from './support/gestures.js'
import { report } from './support/model.js'
import { startMailbox } from './support/outside.js'

alone('a backup is made and restored, and earlier work asks what has happened', async ({ page, server, model }) => {
  const operator = await setUp(server)
  await connectModel(operator, model)
  const co = await foundCompany(server.url, operator, model)
  const mailbox = await startMailbox()
  await mailbox.serve(co.kim, co.brandId)
  const hook = { brandId: co.brandId, name: 'Books', url: `${server.url}/healthz`, events: ['RESULT_REPORTED'] }
  const { webhook } = await co.kim.send('saveWebhook', 'WebhookInput', hook, 'webhook { id }')
  const mail = ['send_email', { to: ['ana@example.org'], subject: 'Your offer', body: 'Hello there' }]
  const task = await co.assign(await co.hire('Lisa'), 'Write to Ana', [mail, report('Sent')], 'WAITING_FOR_APPROVAL')
  const share = join(server.folder, 'share')
  await operator.signIn(page.context())

  await alone.step('choose a folder, and back up', async () => {
    await page.goto('/settings/backups')
    await expect(page.getByRole('main')).toContainText('There is no backup yet. The next is due on')
    await fill(page, { 'Folder on the server': 'share' })
    await button(page, 'Save').click()
    await expect(field(page, 'Folder on the server')).toHaveAccessibleDescription(/whole path/)
    await fill(page, { 'Folder on the server': share })
    await button(page, 'Save').click()
    await expect(page.getByText('Backups now lie in the data folder')).toBeHidden()
    await button(page, 'Back up now').click()
    await expect(row(page, share)).toContainText('Complete')
  })

  await alone.step('restore, and switch AI on', async () => {
    await server.halt()
    server.run('restore', '--replace', share)
    await server.start()
    await page.reload()
    await fill(page, { 'Email address': 'olga@example.org', Password: password })
    await button(page, 'Sign in').click()
    await expect(button(page, 'Switch AI on')).toBeVisible()
    await expectAccessible(page, 'after a restore')
    await button(page, 'Switch AI on').click()
    await expect(button(page, 'Switch AI on')).toBeHidden()
  })

  await alone.step('say that the mail had gone, and drop what the webhook would repeat', async () => {
    await page.goto(`/tasks/${task.id}`)
    await button(page, 'It already happened').click()
    await expect(card(page)).toContainText('done, as Olga Operator confirmed')
    await page.goto(`/settings/webhooks/${webhook.id}`)
    await button(page, 'Drop all').click()
    await expect(row(page, 'Write to Ana')).toContainText('Not sent')
  })

  await page.goto('/settings/backups')
  await button(page, 'Stop asking').click()
  await button(page.getByRole('dialog'), 'Stop asking').click()
  await expect(page.getByRole('heading', { name: 'After the restore' })).toBeHidden()
  expect(mailbox.mails).toEqual([])
  mailbox.stop()
})
