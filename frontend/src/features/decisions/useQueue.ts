import { useState } from 'react'
import type { DecisionKind } from './search'
import { useDecisions, type Decision } from './useDecisions'

interface Place {
  decision: Decision
  others: boolean
  /** The viewer's own move led here, so the row takes the focus. */
  followed: boolean
}

/**
 * The viewer's decisions and those of others, with one of them open. The open one stays in its place when someone
 * else settles it, so that no other decision slides under a finger that is about to approve.
 */
export function useQueue(kind?: DecisionKind) {
  const mine = useDecisions({ first: 30, kind })
  const theirs = useDecisions({ first: 30, kind, others: true })
  const [settled, setSettled] = useState<string[]>([])
  // Undefined opens the first that comes. Null means that the viewer has closed the open one.
  const [place, setPlace] = useState<Place | null>()

  const waiting = (others: boolean) => ((others ? theirs : mine).data ?? []).filter(({ id }) => !settled.includes(id))
  const first = waiting(false)[0]
  if (place === undefined && first && !mine.stale) setPlace({ decision: first, others: false, followed: false })
  if (place && settled.includes(place.decision.id)) {
    const rest = waiting(place.others)
    const next = rest.find(({ id }) => id > place.decision.id) ?? rest.at(-1)
    setPlace(next && { decision: next, others: place.others, followed: true })
  }

  const isOpen = ({ id }: Decision) => id === place?.decision.id
  const gone = !!place && !waiting(false).some(isOpen) && !waiting(true).some(isOpen)

  function part(others: boolean) {
    const rows = waiting(others)
    if (gone && place.others === others) rows.push(place.decision)
    rows.sort((a, b) => (a.id < b.id ? -1 : 1))
    return {
      list: others ? theirs : mine,
      rows: rows.map((decision) => ({
        decision,
        others,
        open: isOpen(decision),
        gone: gone && isOpen(decision),
        followed: isOpen(decision) && !!place?.followed,
        onOpen: () => setPlace({ decision, others, followed: true }),
        onClose: () => setPlace(null),
        onSettled: () => setSettled((before) => [...before, decision.id]),
      })),
    }
  }

  return { mine: part(false), theirs: part(true) }
}

export type QueuePart = ReturnType<typeof useQueue>['mine']
export type QueueRow = QueuePart['rows'][number]
