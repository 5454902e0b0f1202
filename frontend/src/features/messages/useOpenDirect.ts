import { useNavigate } from '@tanstack/react-router'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { toConversation } from './search'

const OpenDirect = graphql(`
  mutation OpenDirect($brandId: ID!, $accountIds: [ID!]!) {
    openDirect(brandId: $brandId, accountIds: $accountIds) {
      id
    }
  }
`)

/** Goes to the viewer's conversation with these accounts. It resolves to whether that worked. */
export function useOpenDirect() {
  const brandId = useSession().brand.id
  const navigate = useNavigate()
  const [openDirect, busy] = useAction(OpenDirect)

  async function open(accountIds: string[], form?: Parameters<typeof openDirect>[1]) {
    const opened = await openDirect({ brandId, accountIds }, form)
    if (opened) await navigate(toConversation(opened.openDirect.id))
    return !!opened
  }

  return [open, busy] as const
}
