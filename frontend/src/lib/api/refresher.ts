import { makeOperation, type Client, type Exchange, type Operation, type OperationResult } from 'urql'
import { map, pipe, tap } from 'wonka'
import { isPassing } from './errors'

interface OpenQuery {
  client: Client
  operation: Operation
  underWay: boolean
  /** Something changed after the request left, so its answer may be out of date. */
  overtaken: boolean
  data?: unknown
}

/**
 * Keeps open queries current: `refresh` and every mutation read them again. A query has one request under way at
 * most, and keeps its last data while the server cannot answer.
 */
export function createRefresher() {
  const open = new Map<number, OpenQuery>()

  function reread(query: OpenQuery) {
    query.overtaken = query.underWay
    if (query.underWay) return
    const { client, operation } = query
    client.reexecuteOperation(
      makeOperation('query', operation, { ...operation.context, requestPolicy: 'network-only' }),
    )
  }

  const refresh = () => open.forEach(reread)

  /** Working hours begin and end without a signal, and some proxies let no WebSocket through. Returns the way to stop. */
  function keepRefreshing(signalsArrive: boolean) {
    refresh()
    const timer = setInterval(refresh, signalsArrive ? 60_000 : 5000)
    return () => clearInterval(timer)
  }

  function track(client: Client, operation: Operation) {
    if (operation.kind === 'teardown') open.delete(operation.key)
    if (operation.kind !== 'query') return
    open.set(operation.key, { ...open.get(operation.key), client, operation, underWay: true, overtaken: false })
  }

  function settle(result: OperationResult): OperationResult {
    if (result.operation.kind === 'mutation') queueMicrotask(refresh)
    const query = open.get(result.operation.key)
    if (!query) return result
    query.underWay = false
    if (query.overtaken) queueMicrotask(() => reread(query))
    if (!isPassing(result.error)) query.data = result.data
    return { ...result, data: query.data }
  }

  const exchange: Exchange =
    ({ client, forward }) =>
    (operations) =>
      pipe(
        operations,
        tap((operation) => track(client, operation)),
        forward,
        map(settle),
      )

  return { exchange, refresh, keepRefreshing }
}
