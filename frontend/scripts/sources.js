import { readdirSync, readFileSync } from 'node:fs'

const folder = new URL('../src/', import.meta.url)

/** The text of every source file, for tests that look at the interface as a whole. */
export const sources = () =>
  readdirSync(folder, { recursive: true })
    .filter((name) => /(?<!\.d)\.tsx?$/.test(name))
    .map((name) => readFileSync(new URL(name, folder), 'utf8'))
