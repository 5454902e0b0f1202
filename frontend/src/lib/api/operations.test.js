import { parse, validate } from 'graphql'
import { expect, test } from 'vitest'
import { loadSchema } from '../../../scripts/schema.js'
import { sources } from '../../../scripts/sources.js'

const schema = loadSchema()
const document = parse(
  sources()
    .flatMap((code) => [...code.matchAll(/graphql\(\s*`([^`]+)`/g)].map((match) => match[1]))
    .join('\n'),
)

// The types do not notice a misspelt argument or a field that nothing reads.
test('every operation is valid against the schema', () => {
  expect(validate(schema, document).map(String)).toEqual([])
})

test('every query, mutation and subscription of the API has a place in the interface', () => {
  const operations = document.definitions.filter(({ operation }) => operation)
  const used = operations.flatMap(({ selectionSet }) => selectionSet.selections.map(({ name }) => name.value))
  const roots = [schema.getQueryType(), schema.getMutationType(), schema.getSubscriptionType()]
  const offered = roots.flatMap((type) => Object.keys(type.getFields()))
  expect(offered.filter((name) => !used.includes(name))).toEqual([])
})
