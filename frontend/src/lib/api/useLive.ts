import { useEffect, useState } from 'react'
import { stringifyDocument, type AnyVariables, type TypedDocumentNode } from 'urql'
import { socket, useConnectionLost } from './socket'

const restartAfter = 3000

/** The newest value of a subscription, or undefined while it may be out of date. One that ends is started again. */
export function useLive<Data, Variables extends AnyVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: Variables,
) {
  const lost = useConnectionLost()
  const request = JSON.stringify({ query: stringifyDocument(query), variables })
  const [newest, setNewest] = useState<{ request: string; data?: Data }>()

  useEffect(() => {
    let left = false
    let timer: number | undefined
    let unsubscribe: () => void
    function ended() {
      if (left) return
      setNewest(undefined)
      timer = window.setTimeout(start, restartAfter)
    }
    function start() {
      unsubscribe = socket.subscribe<Data>(JSON.parse(request), {
        next: ({ data }) => setNewest({ request, data: data ?? undefined }),
        error: ended,
        complete: ended,
      })
    }
    start()
    return () => {
      left = true
      clearTimeout(timer)
      unsubscribe()
    }
  }, [request])

  return !lost && newest?.request === request ? newest.data : undefined
}
