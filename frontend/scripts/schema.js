import { readdirSync, readFileSync } from 'node:fs'
import { buildSchema } from 'graphql'

const folder = new URL('../../schema/', import.meta.url)

/** The server's schema, put together from its files. */
export function loadSchema() {
  const files = readdirSync(folder)
    .filter((name) => name.endsWith('.graphql'))
    .sort()
  return buildSchema(files.map((name) => readFileSync(new URL(name, folder), 'utf8')).join('\n'))
}
