import { test as base, expect } from '@playwright/test'
import { connectModel, foundCompany, setUp } from './company.js'
import { startModel } from './model.js'
import { waitOutNavigations } from './navigation.js'
import { startServer } from './server.js'

export { expect }

const common = base.extend({
  model: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads what a fixture needs from this pattern.
    async ({}, use) => {
      const model = await startModel()
      await use(model)
      model.stop()
    },
    { scope: 'worker' },
  ],
  /** Where a test expects the browser to go besides Tenure. */
  // eslint-disable-next-line no-empty-pattern -- As above.
  otherSites: ({}, use) => use([]),
  /** Any test fails on a script error, a breach of the content security policy, or a request to another site. */
  page: async ({ page, baseURL, otherSites }, use) => {
    const problems = []
    page.on('pageerror', (error) => problems.push(error.stack))
    page.on('console', (message) => message.text().includes('Content Security Policy') && problems.push(message.text()))
    const isForeign = (url) => /^http/.test(url) && ![baseURL, ...otherSites].some((site) => url.startsWith(site))
    page.on('request', (request) => isForeign(request.url()) && problems.push(request.url()))
    await waitOutNavigations(page)
    await use(page)
    expect(problems).toEqual([])
  },
})

/** For tests that need an installation to themselves. */
export const alone = common.extend({
  command: ['serve', { option: true }],
  server: async ({ command }, use) => {
    const server = await startServer(command)
    await use(server)
    await server.stop()
  },
  /** The sample company, for tests that follow each other in one worker. It starts only if one asks for it. */
  sample: [
    // eslint-disable-next-line no-empty-pattern -- As above.
    async ({}, use) => {
      const server = await startServer('demo')
      await use(server)
      await server.stop()
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.url),
})

/** Tests share an installation. Each has a brand of its own, `co`, and its page is signed in as Kim. */
export const test = common.extend({
  shared: [
    async ({ model }, use) => {
      const server = await startServer()
      const operator = await setUp(server)
      await connectModel(operator, model)
      await use({ url: server.url, operator })
      // The server would wait for the calls that the model never answers.
      model.stop()
      await server.stop()
    },
    { scope: 'worker' },
  ],
  baseURL: ({ shared }, use) => use(shared.url),
  co: [
    async ({ shared, model, context }, use) => {
      const co = await foundCompany(shared.url, shared.operator, model)
      await co.kim.signIn(context)
      await use(co)
    },
    { auto: true },
  ],
})
