import { useEffect, useState } from 'react'
import { useClient, type OperationResult } from 'urql'
import { graphql, type ResultOf, type VariablesOf } from '@/lib/api/graphql'

const RehearsalEstimate = graphql(`
  query RehearsalEstimate($input: RehearsalInput!) {
    rehearsalEstimate(input: $input) {
      cases
      model
      likely
      atMost
    }
  }
`)

type Input = VariablesOf<typeof RehearsalEstimate>['input']

/** Asks once for each input, after a pause: estimates are limited, so this is no query that is kept up to date. */
export function useEstimate(input: Input) {
  const client = useClient()
  const key = JSON.stringify(input)
  const [last, setLast] = useState<{ key: string; result: OperationResult<ResultOf<typeof RehearsalEstimate>> }>()
  const pause = last ? 700 : 0
  const current = last?.key === key

  useEffect(() => {
    if (current) return
    let wanted = true
    const timer = setTimeout(async () => {
      const result = await client.query(
        RehearsalEstimate,
        { input: JSON.parse(key) },
        { requestPolicy: 'network-only' },
      )
      if (wanted) setLast({ key, result })
    }, pause)
    return () => {
      wanted = false
      clearTimeout(timer)
    }
  }, [client, key, current, pause])

  const error = current ? last.result.error : undefined
  return { estimate: last?.result.data?.rehearsalEstimate, current, error, retry: () => setLast(undefined) }
}
