/** Runs in the page, and marks it from the start of a navigation until the new page is drawn. */
function markNavigations() {
  const mark = (on) => () => document.documentElement.toggleAttribute('data-navigating', on)
  let router
  Object.defineProperty(window, '__TSR_ROUTER__', {
    get: () => router,
    set(created) {
      router = created
      // The router announces itself while it is still being constructed.
      queueMicrotask(() => {
        router.subscribe('onBeforeNavigate', mark(true))
        router.subscribe('onResolved', mark(false))
      })
    },
  })
}

/**
 * After a click on a link, the old page stays until the new one's script has loaded, and a locator could match there.
 * Playwright lets a handler's locator disappear before each action and assertion, so these wait for the new page.
 */
export async function waitOutNavigations(page) {
  await page.addInitScript(markNavigations)
  await page.addLocatorHandler(page.locator('html[data-navigating]'), () => {})
}
