import { linkOptions } from '@tanstack/react-router'
import { asText } from '@/lib/address'

export const readMessageSearch = (search: Record<string, unknown>): { thread?: string; message?: string } => ({
  thread: asText(search.thread),
  message: asText(search.message),
})

/** The address of a conversation, of a thread in it, or of one message in either. */
export const toConversation = (channelId: string, thread?: string | null, message?: string) =>
  linkOptions({ to: '/messages/$channelId', params: { channelId }, search: { thread: thread ?? undefined, message } })
