import { readMoney } from '@/lib/money'
import type { Field } from './effectFields'

export type Problem = 'notANumber' | 'ambiguousAmount'
type Read = { value: unknown } | { problem: Problem }

/** A field's value as a person would type it. */
export const asTyped = ({ kind, value }: Field, locale: string) =>
  kind === 'NUMBER' ? value.replace('.', (1.5).toLocaleString(locale).charAt(1)) : value

/** Refuses what JSON in a browser would round, such as an id of 19 digits. */
function readNumber(text: string, locale: string): Read {
  const digits = text.trim().replace(/^[-−]/, '')
  const read = /^\d+[.,]\d{4,}$/.test(digits) ? { amount: digits.replace(',', '.') } : readMoney(digits, locale)
  if ('problem' in read) return { problem: read.problem === 'notAnAmount' ? 'notANumber' : read.problem }
  if (!read.amount || Number(read.amount) > Number.MAX_SAFE_INTEGER) return { problem: 'notANumber' }
  return { value: Number(read.amount) * (digits === text.trim() ? 1 : -1) }
}

/** Keys can hold dots, so every way to split the path is tried. */
function valueAt(node: unknown, path: string): unknown {
  for (const [key, inner] of Object.entries(node ?? {})) {
    const found: unknown =
      key === path ? inner : path.startsWith(`${key}.`) ? valueAt(inner, path.slice(key.length + 1)) : undefined
    if (found !== undefined) return found
  }
}

/** A line that stays keeps its entry, and a new one takes the type of the first. */
function readList(text: string, field: Field, before: unknown, locale: string): Read {
  const entries: unknown[] = Array.isArray(before) ? before : []
  const kept = new Map(field.value.split('\n').map((line, index) => [line.trim(), entries[index]]))
  const lines = text.split('\n').flatMap((line) => line.trim() || [])
  const value = []
  for (const line of lines) {
    const entry = kept.get(line)
    const isFlag = typeof entries[0] === 'boolean' && /^(true|false)$/i.test(line)
    const isNumber = typeof (entry === undefined ? entries[0] : entry) === 'number'
    const read: Read = isNumber
      ? readNumber(entry === undefined ? line : asTyped({ ...field, kind: 'NUMBER', value: line }, locale), locale)
      : { value: entry !== undefined ? entry : isFlag ? line.toLowerCase() === 'true' : line }
    if ('problem' in read) return read
    value.push(read.value)
  }
  return { value }
}

function readField(text: string, field: Field, original: unknown, locale: string): Read {
  if (!text.trim()) return { value: null }
  if (field.kind === 'NUMBER') return readNumber(text, locale)
  if (field.kind === 'LIST') return readList(text, field, valueAt(original, field.path), locale)
  return { value: field.kind === 'BOOLEAN' ? text === 'true' : text }
}

/** The paths that differ, with values of their JSON types. `typed` goes by the fields' positions. Emptied means null. */
export function readChanges(fields: Field[], typed: Record<number, string>, original: unknown, locale: string) {
  const changes: [string, unknown][] = []
  const problems: [number, Problem][] = []
  fields.forEach((field, index) => {
    const text = typed[index]
    if (text === undefined || field.masked || text === asTyped(field, locale)) return
    const read = readField(text, field, original, locale)
    if ('problem' in read) problems.push([index, read.problem])
    else changes.push([field.path, read.value])
  })
  return { changes: Object.fromEntries(changes), problems }
}
