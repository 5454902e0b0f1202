import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'

const SetParticipating = graphql(`
  mutation SetParticipating($channelId: ID!, $accountId: ID, $participating: Boolean!) {
    setParticipating(channelId: $channelId, accountId: $accountId, participating: $participating) {
      id
    }
  }
`)

export function useParticipating(channelId: string) {
  const [set, busy] = useAction(SetParticipating)
  return [(accountId: string, participating: boolean) => set({ channelId, accountId, participating }), busy] as const
}
