import { useEffect } from 'react'
import { useQuery } from 'urql'
import { graphql, type ResultOf } from '@/lib/api/graphql'

const RuntimeQuery = graphql(`
  query MemberRuntime($id: ID!) {
    member(id: $id) {
      id
      runtime {
        keyMadeAt
        connected
        seenAt
        hasTakenWork
        attempts
        check
        checkedAt
        keyMaker {
          id
          name
        }
        lock {
          code
          text
        }
      }
    }
  }
`)

export type Runtime = NonNullable<NonNullable<ResultOf<typeof RuntimeQuery>['member']>['runtime']>

/** Null for a member without one. Silence sends no signal, so it is read again now and then. */
export function useRuntime(id: string) {
  const [{ data, error }, reread] = useQuery({ query: RuntimeQuery, variables: { id } })
  const runtime = data?.member?.runtime
  const pause = runtime && (runtime.check === 'WAITING' ? 1000 : 10_000)
  useEffect(() => {
    if (!pause) return
    const timer = setInterval(() => reread({ requestPolicy: 'network-only' }), pause)
    return () => clearInterval(timer)
  }, [pause, reread])
  return { runtime, error }
}
