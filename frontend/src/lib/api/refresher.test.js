import { Client, makeErrorResult, makeResult } from 'urql'
import { expect, onTestFinished, test, vi } from 'vitest'
import { makeSubject, merge, filter, pipe, tap } from 'wonka'
import { createRefresher } from './refresher'

/** A client with one open query, whose requests wait until the test answers them. */
function openQuery() {
  const requests = []
  const answers = makeSubject()
  const note = (operation) => operation.kind !== 'teardown' && requests.push(operation)
  const server = () => (operations) =>
    merge([
      pipe(
        operations,
        tap(note),
        filter(() => false),
      ),
      answers.source,
    ])
  const { exchange, refresh, keepRefreshing } = createRefresher()
  const client = new Client({ url: '/', exchanges: [exchange, server] })
  const seen = []
  const { unsubscribe } = client.query('{ count }', {}).subscribe((result) => seen.push(result))
  const answer = (data) => answers.next(makeResult(requests.at(-1), { data }))
  const fail = () => answers.next(makeErrorResult(requests.at(-1), new Error('offline')))
  return { client, requests, seen, refresh, keepRefreshing, answer, fail, unsubscribe }
}

const pendingWork = () => new Promise((done) => setImmediate(done))

test('changes during a request lead to exactly one more', async () => {
  const { requests, seen, refresh, answer } = openQuery()
  refresh()
  refresh()
  await pendingWork()
  expect(requests).toHaveLength(1)

  answer({ count: 1 })
  await vi.waitFor(() => expect(requests).toHaveLength(2))
  answer({ count: 2 })
  await pendingWork()
  expect(requests).toHaveLength(2)
  expect(seen.at(-1).data).toEqual({ count: 2 })
})

test('a page keeps its data while the server is away', async () => {
  const { seen, refresh, answer, fail } = openQuery()
  answer({ count: 1 })
  refresh()
  await pendingWork()
  fail()
  expect(seen.at(-1).error.networkError).toBeDefined()
  expect(seen.at(-1).data).toEqual({ count: 1 })
})

test('a mutation reads open queries again, but not closed ones', async () => {
  const { client, requests, refresh, answer, unsubscribe } = openQuery()
  answer({ count: 1 })
  client.mutation('mutation { add }', {}).subscribe(() => {})
  answer({ add: true })
  await pendingWork()
  answer({ count: 2 })
  unsubscribe()
  refresh()
  await pendingWork()
  expect(requests.map(({ kind }) => kind)).toEqual(['query', 'mutation', 'query'])
})

test.each([
  ['each minute while signals arrive', true, 60_000],
  ['every five seconds while none do', false, 5000],
])('an open page is read again %s', async (_, signalsArrive, pause) => {
  vi.useFakeTimers()
  onTestFinished(() => vi.useRealTimers())
  const { requests, keepRefreshing, answer } = openQuery()
  async function requestsAfter(time) {
    answer({ count: requests.length })
    await vi.advanceTimersByTimeAsync(time)
    return requests.length
  }
  await requestsAfter(0)

  const stop = keepRefreshing(signalsArrive)
  await vi.advanceTimersByTimeAsync(0)
  expect(await requestsAfter(pause - 1)).toBe(2)
  expect(await requestsAfter(1)).toBe(3)
  expect(await requestsAfter(pause)).toBe(4)
  stop()
  expect(await requestsAfter(pause)).toBe(4)
})
