// gql.tada reads one schema file, from which it writes the types of every operation.
import { mkdirSync, writeFileSync } from 'node:fs'
import { printSchema } from 'graphql'
import { loadSchema } from './schema.js'

mkdirSync('node_modules/.cache', { recursive: true })
writeFileSync('node_modules/.cache/schema.graphql', printSchema(loadSchema()))
