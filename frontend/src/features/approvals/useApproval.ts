import { useState } from 'react'
import { useQuery } from 'urql'
import { useAction } from '@/lib/api/useAction'
import { ApprovalQuery, RevealApproval, type Contents } from './approvalQuery'

export interface Masks {
  lifted: boolean
  busy: boolean
  toggle: () => void
}

/** A live approval. What is revealed lasts until the view closes or the approval is decided. */
export function useApproval(id: string) {
  const [{ data, error }] = useQuery({ query: ApprovalQuery, variables: { id }, requestPolicy: 'network-only' })
  const [reveal, busy] = useAction(RevealApproval)
  const [revealed, setRevealed] = useState<Contents>()
  const found = data?.approval
  const lifted = !!revealed && revealed.state === found?.state
  const toggle = async () => setRevealed(lifted ? undefined : (await reveal({ id }))?.revealApproval)
  return { approval: found && lifted ? { ...found, ...revealed } : found, masks: { lifted, busy, toggle }, error }
}
