import { existsSync, readdirSync, readFileSync } from 'node:fs'

const folder = new URL('../src/', import.meta.url)

/** The text of every source file, for tests that look at the interface as a whole. */
export const sources = () =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /(?<!\.d)\.tsx?$/.test(name))
    .map((name) => readFileSync(new URL(name, folder), 'utf8'))

/** The text of these modules and of all that they import, at once or later. */
export function importedBy(...modules) {
  const texts = new Map()
  function read(address) {
    const file = ['.ts', '.tsx'].map((ending) => new URL(address + ending)).find(existsSync)
    if (!file || texts.has(file.href)) return
    const text = readFileSync(file, 'utf8')
    texts.set(file.href, text)
    for (const [, path] of text.matchAll(/(?:from |import\()'([@.]\.?\/[^']+)'/g))
      read(new URL(path.replace('@/', folder), file))
  }
  modules.forEach((name) => read(new URL(name, folder)))
  return [...texts.values()]
}
