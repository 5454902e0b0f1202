export const button = (scope, name) => scope.getByRole('button', { name, exact: true })
export const link = (scope, name) => scope.getByRole('link', { name, exact: true })
export const field = (scope, label) =>
  scope.getByLabel(label, { exact: true }).and(scope.locator('input, textarea, button, select'))
export const card = (page) => page.getByRole('region', { name: 'Work on this task' })
export const row = (page, text) => page.locator('main [data-row]').filter({ hasText: text })

export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value)
}

export async function choose(scope, label, option) {
  const input = field(scope, label)
  await input.click()
  await input.page().getByRole('option', { name: option }).click()
}

export async function act(page, subject, action) {
  await button(page, `Actions for ${subject}`).click()
  await page.getByRole('menuitem', { name: action, exact: true }).click()
}

export async function chooseFile(control, name, content, mimeType = 'text/plain') {
  const [chooser] = await Promise.all([control.page().waitForEvent('filechooser'), control.click()])
  await chooser.setFiles({ name, mimeType, buffer: Buffer.from(content) })
}
