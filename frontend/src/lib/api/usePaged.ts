import { useEffect, useEffectEvent, useState } from 'react'
import { stringifyVariables, useClient, type AnyVariables, type OperationResult, type TypedDocumentNode } from 'urql'
import { followPages } from './followPages'

interface Connection<Node> {
  nodes: Node[]
  pageInfo: { hasNextPage: boolean; endCursor: string | null }
  totalCount?: number
}

/** A live list that grows by a page on `more`, or loads whole with `all`. It keeps its rows while a filter changes. */
export function usePaged<Data, Variables extends AnyVariables, Node>(
  query: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  select: (data: Data) => Connection<Node> | null | undefined,
  { all = false } = {},
) {
  const client = useClient()
  const filter = stringifyVariables(variables)
  const [wanted, setWanted] = useState({ filter, pages: 1 })
  const [results, setResults] = useState<OperationResult<Data>[]>([])
  const limit = all ? Infinity : wanted.filter === filter ? wanted.pages : 1
  const pageOf = (result?: OperationResult<Data>) => (result?.data ? select(result.data) : undefined)

  const follow = useEffectEvent(() =>
    followPages<OperationResult<Data>>(
      (after, onPage) => client.query<Data>(query, { ...variables, after }).subscribe(onPage).unsubscribe,
      (result) => {
        const end = pageOf(result)?.pageInfo
        return end?.hasNextPage ? end.endCursor : null
      },
      limit,
      setResults,
    ),
  )
  useEffect(() => follow(), [filter, limit])

  const first = pageOf(results[0])
  const hasMore = pageOf(results.at(-1))?.pageInfo.hasNextPage ?? false
  return {
    /** Undefined until the first page is there. */
    data: results[0]?.data ? results.flatMap((result) => pageOf(result)?.nodes ?? []) : undefined,
    error: results.find((result) => result.error)?.error,
    /** The rows are from the cache, or are being read again. */
    stale: !!results[0]?.stale,
    total: first?.totalCount,
    hasMore,
    loadingMore: hasMore && results.length < limit,
    more: () => setWanted({ filter, pages: limit + 1 }),
  }
}
