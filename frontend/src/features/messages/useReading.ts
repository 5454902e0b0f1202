import { useDocumentVisibility } from '@mantine/hooks'
import { useEffect, useState } from 'react'
import { useClient } from 'urql'
import { graphql } from '@/lib/api/graphql'
import type { Channel } from './channelFields'

const MarkChannelRead = graphql(`
  mutation MarkChannelRead($id: ID!, $upTo: ID) {
    markChannelRead(id: $id, upTo: $upTo) {
      id
    }
  }
`)

/** The ids between which messages were unread when the viewer came. Ids sort by time. */
export interface Unread {
  after: string
  upTo: string
}

/** It holds still while the viewer reads, and moves on to what arrives in a hidden tab. Null for an onlooker. */
export function useUnread(channel: Channel, stale: boolean) {
  const hidden = useDocumentVisibility() === 'hidden'
  const [unread, setUnread] = useState<Unread>()
  const upTo = channel.lastMessage?.id ?? ''
  if (!stale && channel.participating && (!unread || (hidden && unread.upTo !== upTo)))
    setUnread({ after: channel.lastReadId ?? '', upTo })
  return channel.participating ? unread : null
}

/** Marks the channel as read up to a message that is on the screen. An onlooker's notifications are read too. */
export function useMarkRead({ id, lastReadId }: Channel, seenId: string | undefined) {
  const client = useClient()
  const visible = useDocumentVisibility() === 'visible'
  const upTo = visible && seenId && seenId > (lastReadId ?? '') ? seenId : undefined
  useEffect(() => {
    // A failure is not worth a word: the messages stay unread.
    if (upTo) void client.mutation(MarkChannelRead, { id, upTo }).toPromise()
  }, [client, id, upTo])
}
