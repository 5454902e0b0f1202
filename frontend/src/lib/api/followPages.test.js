import { expect, test } from 'vitest'
import { followPages } from './followPages'

function follow(rows, limit) {
  const watchers = new Set()
  const state = { watchers, shown: [] }
  const pageAfter = (after) => {
    const rest = rows.filter((row) => after === null || row > after)
    return { rows: rest.slice(0, 2), next: rest.length > 2 ? rest[1] : null }
  }
  const watch = (after, onPage) => {
    const send = () => onPage(pageAfter(after))
    watchers.add(send)
    send()
    return () => watchers.delete(send)
  }
  state.stop = followPages(
    watch,
    (page) => page.next,
    limit,
    (pages) => (state.shown = pages.flatMap((page) => page.rows)),
  )
  state.change = (changed) => {
    rows = changed
    watchers.forEach((send) => send())
  }
  return state
}

test('rows that come and go leave no gap and no double', () => {
  const list = follow([...'bcdef'], Infinity)
  expect(list.shown).toEqual([...'bcdef'])
  for (const rows of ['abcdef', 'acdefgh', 'h', '', 'abc']) {
    list.change([...rows])
    expect(list.shown).toEqual([...rows])
  }
  list.stop()
  expect(list.watchers.size).toBe(0)
})

test('only the wanted pages are watched', () => {
  const list = follow([...'abcdefg'], 2)
  expect(list.shown).toEqual([...'abcd'])
  expect(list.watchers.size).toBe(2)
})
