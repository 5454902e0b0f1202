import { expectAccessible } from './support/accessibility.js'
import { person } from './support/company.js'
import { alone, expect } from './support/fixtures.js'
import { button } from './support/gestures.js'

// The sample company fills every page. It is slow to build, so these tests run in order and share it.
const test = alone.extend({ server: ({ sample }, use) => use(sample) })
test.describe.configure({ mode: 'default' })
test.slow()

const settings = [
  'profile',
  'security',
  'my-chats',
  'chats',
  'sign-on',
  'accounts',
  'tokens',
  'brand',
  'hiring',
  'people',
  'teams',
  'roles',
  'agents',
  'audit',
  'models',
  'learning',
  'web',
  'backups',
  'privacy',
  'retention',
  'blocked-sites',
  'installation',
  'system',
  'connections',
  'mail',
  'desk',
  'mailboxes',
  'my-mail',
]

async function pagesOf(owner) {
  const [{ id: brandId }] = await owner.call('{ brands { id } }')
  const {
    nodes: [member],
  } = await owner.call('query($brandId: ID!) { members(brandId: $brandId) { nodes { id } } }', { brandId })
  const decisions = () =>
    owner.call('query($brandId: ID!) { decisions(brandId: $brandId) { nodes { kind task { id } } } }', { brandId })
  await expect.poll(async () => (await decisions()).nodes.map(({ kind }) => kind)).toContain('REVIEW')
  const { task } = (await decisions()).nodes.find(({ kind }) => kind === 'REVIEW')
  const [shop] = await owner.call(
    'query($brandId: ID!) { integrations(brandId: $brandId) { id operations(search: "refund") { nodes { id } } } }',
    { brandId },
  )
  const tickets = await owner.call('query($brandId: ID!) { tickets(brandId: $brandId, first: 3) { nodes { id } } }', {
    brandId,
  })
  return [
    ...['/', '/decisions', '/notifications', '/tasks?status=all', '/tasks?view=board', `/tasks/${task.id}`],
    ...['/decisions?kind=REVIEW', '/decisions?from=agents', '/decisions/history'],
    ...['/tickets', '/tickets?tab=held', ...tickets.nodes.map(({ id }) => `/tickets/${id}`)],
    ...[
      '/team',
      '/team/work',
      '/team/week',
      '/team/cost',
      '/team/colleagues',
      '/team/chart',
      '/team/hire',
      '/team/hire?profile=tickets.support',
      '/team/handbooks/crm.sales',
      '/team/templates',
      '/team/templates/new',
      '/team/import',
      `/team/${member.id}`,
      `/team/${member.id}?tab=position`,
      `/team/${member.id}?tab=tests`,
      `/team/${member.id}?tab=permissions`,
      `/team/${member.id}?tab=delegation`,
      `/team/${member.id}?tab=budget`,
      `/team/${member.id}?tab=runtime`,
      `/team/${member.id}?tab=watches`,
      `/team/${member.id}?tab=performance`,
      `/team/${member.id}?tab=learned`,
      `/team/${member.id}?tab=instructions`,
    ],
    `/team/${member.id}/edit`,
    '/knowledge',
    '/routines',
    '/messages',
    '/agents',
    `/settings/connections/${shop.id}`,
    `/settings/connections/${shop.id}?operation=${shop.operations.nodes[0].id}`,
    ...settings.map((section) => `/settings/${section}`),
  ]
}

async function signInOwner(page, server) {
  const owner = person(server.url)
  const { demo } = await owner.call('{ installation { demo { email password } } }')
  await owner.call(
    'mutation($email: String!, $password: String!) { signIn(email: $email, password: $password) { id } }',
    demo,
  )
  await owner.signIn(page.context())
  return owner
}

async function open(page, path) {
  await page.goto(path)
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
}

/** Goes there as a link would, which takes a fraction of the time of loading the page anew. */
async function visit(page, href) {
  await page.evaluate((href) => window.__TSR_ROUTER__.navigate({ href }), href)
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible()
  if (href.startsWith('/tasks/') || href.endsWith('tab=held')) await page.locator('main summary').first().click()
  await expect(page.locator(':is(main, [role=dialog]) [role=progressbar]:not([aria-valuenow])')).toHaveCount(0)
}

test('the sample company says what it is, and has no serious accessibility finding in light or dark', async ({
  page,
  server,
}) => {
  test.slow() // It visits every page twice.
  const banner = page.getByText('This is a sample company on a scripted model')
  await open(page, '/sign-in')
  await expect(banner).toBeVisible()
  await expectAccessible(page, 'sign-in')
  await button(page, 'Enter the sample company').click()
  await expect(page.getByRole('heading', { name: /^Hello/ })).toBeVisible()

  for (const path of await pagesOf(await signInOwner(page, server))) {
    await visit(page, path)
    await expect(banner).toBeInViewport()
    await expectAccessible(page, path)
  }

  await visit(page, '/settings/models')
  const dialogs = { 'New task': 'Create task', 'Connect a model': 'I agree that', Search: 'Keyboard shortcuts' }
  for (const [opener, content] of Object.entries(dialogs)) {
    await button(page, opener).click()
    await expect(page.getByRole('dialog')).toContainText(content)
    await expectAccessible(page, opener)
    await page.keyboard.press('Escape')
    await expect(page.getByRole('dialog')).toBeHidden()
  }
})

test.describe('on a phone, in German', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, locale: 'de-DE' })

  test('no page scrolls sideways, and a result is accepted by touch', async ({ page, server }) => {
    await open(page, '/sign-in')
    await expect(page.getByRole('heading')).toHaveText('Bei Tenure anmelden')
    const owner = await signInOwner(page, server)
    await owner.call('mutation { updateProfile(language: DE) { id } }')
    await open(page, '/')

    for (const path of await pagesOf(owner)) {
      await visit(page, path)
      expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBeLessThanOrEqual(360)
    }

    await page.getByRole('link', { name: /^Entscheidungen/ }).tap()
    await page.getByRole('link', { name: /^Ergebnisse/ }).tap()
    await button(page, 'Annehmen').first().tap()
    await expect(page.getByText('Ergebnis angenommen.')).toBeVisible()
    await button(page, 'Menü öffnen').tap()
    await page.getByRole('link', { name: /^Mitteilungen/ }).tap()
    await expect(page.getByRole('dialog')).toBeHidden()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Mitteilungen')
    await expectAccessible(page, 'phone')
  })
})
