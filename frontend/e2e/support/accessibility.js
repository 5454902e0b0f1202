import AxeBuilder from '@axe-core/playwright'
import { expect } from '@playwright/test'

/** Sending axe to a page takes longer than most checks, so a page that has it gets an empty script. */
async function sourceFor(page) {
  if (page.frames().length === 1 && (await page.evaluate(() => 'axe' in window))) return ';'
}

/** Colours are judged where they end up. One transition's end can start another in a child. */
function finishTransitions() {
  const running = () => document.getAnimations().filter((animation) => animation instanceof CSSTransition)
  while (running().length) running().forEach((transition) => transition.finish())
}

export async function expectAccessible(page, place) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme })
    await expect(page.locator('html')).toHaveAttribute('data-mantine-color-scheme', colorScheme)
    await page.evaluate(finishTransitions)
    const axe = new AxeBuilder({ page, axeSource: await sourceFor(page) })
      .setLegacyMode()
      .options({ resultTypes: ['violations'] })
    // Only the colours differ in the dark.
    const { violations } = await (colorScheme === 'dark' ? axe.withRules('color-contrast') : axe).analyze()
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')
    expect
      .soft(
        serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
        `${place}, ${colorScheme}`,
      )
      .toEqual([])
  }
}
