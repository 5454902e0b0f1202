import { useEffect } from 'react'
import { useSubscription, type AnyVariables, type TypedDocumentNode } from 'urql'
import { useConnectionLost } from './socket'

/** The newest value of a subscription, or undefined while it may be out of date. One that ends is started again. */
export function useLive<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: Variables,
) {
  const lost = useConnectionLost()
  const [{ data, fetching }, restart] = useSubscription<Data, Data, AnyVariables>({ query, variables })

  useEffect(() => {
    if (fetching) return
    const timer = setTimeout(restart, 3000)
    return () => clearTimeout(timer)
  }, [fetching, restart])

  return fetching && !lost ? data : undefined
}
