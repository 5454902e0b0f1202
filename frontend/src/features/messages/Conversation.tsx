import { Button, Stack, Text, Title } from '@mantine/core'
import { useDocumentTitle } from '@mantine/hooks'
import { IconArrowRight } from '@tabler/icons-react'
import { useParams, useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { useEffect, useState } from 'react'
import { useQuery } from 'urql'
import { refresh } from '@/lib/api/client'
import { graphql } from '@/lib/api/graphql'
import { useLive } from '@/lib/api/useLive'
import { usePaged } from '@/lib/api/usePaged'
import { useBrandOf, useSession } from '@/lib/session'
import { ButtonLink } from '@/ui/links'
import { Notice } from '@/ui/Notice'
import { Missing, Pending } from '@/ui/states'
import { ChannelQuery, type Channel } from './channelFields'
import { ChannelHead, useArchiving } from './ChannelHead'
import { ChannelIcon, ChannelName, othersIn, titleOf } from './ChannelName'
import { MessageFields, type Message } from './messageFields'
import { MessageForm } from './MessageForm'
import classes from './messages.module.css'
import { Replies } from './MessageView'
import { PendingAnswers } from './PendingAnswers'
import { toConversation } from './search'
import { Thread } from './Thread'
import { Timeline } from './Timeline'
import { useUnread } from './useReading'

const ChannelChanges = graphql(`
  subscription ChannelChanges($id: ID!) {
    channel(id: $id) {
      id
    }
  }
`)

const ChannelMessages = graphql(
  `
    query ChannelMessages($id: ID!, $after: String) {
      channel(id: $id) {
        id
        messages(after: $after) {
          nodes {
            ...MessageFields
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  `,
  [MessageFields],
)

export function Conversation() {
  const { channelId: id } = useParams({ from: '/shell/messages/$channelId' })
  const [{ data, error, stale }] = useQuery({ query: ChannelQuery, variables: { id } })
  const change = useLive(ChannelChanges, { id })
  useEffect(() => refresh(), [change])
  useBrandOf(data?.channel?.brandId)
  if (data?.channel) return <Panes channel={data.channel} stale={stale} />
  return <div className={classes.centered}>{data && !error ? <Missing /> : <Pending error={error} />}</div>
}

function Panes({ channel, stale }: { channel: Channel; stale: boolean }) {
  const { thread, message: linked } = useSearch({ from: '/shell/messages/$channelId' })
  const title = titleOf(channel, useSession().viewer)
  const list = usePaged(ChannelMessages, { id: channel.id }, (data) => data.channel?.messages)
  const unread = useUnread(channel, stale)
  const [seenReplies, setSeenReplies] = useState<Record<string, string | null>>({})
  useDocumentTitle(`${title} · Tenure`)

  const opened = list.data?.find(({ id }) => id === thread)
  if (opened && seenReplies[opened.id] !== opened.lastReplyId)
    setSeenReplies({ ...seenReplies, [opened.id]: opened.lastReplyId })

  function threadOf(message: Message) {
    const fresh = !!unread && (message.lastReplyId ?? '') > (seenReplies[message.id] ?? unread.after)
    return (
      <>
        <Replies channelId={channel.id} message={message} fresh={fresh} />
        {message.id !== thread && <PendingAnswers channel={channel} threadId={message.id} />}
      </>
    )
  }

  return (
    <>
      <section aria-label={title} className={classes.pane}>
        <ChannelHead channel={channel} />
        <Timeline
          channel={channel}
          list={list}
          unread={unread}
          linked={thread ?? linked}
          start={<Welcome channel={channel} />}
          below={threadOf}
        />
        <Stack gap="xs" className={classes.foot}>
          <NewReply channel={channel} openThread={thread} />
          {channel.archived ? (
            <Archived channel={channel} />
          ) : (
            <MessageForm channelId={channel.id} label={t('messages.prompt', { name: title })} focused={!thread} />
          )}
        </Stack>
      </section>
      {thread && <Thread key={thread} channel={channel} id={thread} unread={unread} linked={linked} />}
    </>
  )
}

function Welcome({ channel }: { channel: Channel }) {
  const others = othersIn(channel, useSession().viewer)
  const withMember = others.length === 1 && others[0]?.isAI
  const hint = channel.kind === 'TEAM' ? 'channel' : withMember ? 'member' : 'people'
  return (
    <Stack gap={4} px="md" pt="xl" pb="xs" maw="38rem">
      <ChannelIcon channel={channel} size={44} />
      <Title order={2} size="lg" mt={4}>
        <ChannelName channel={channel} />
      </Title>
      <Text c="dimmed">{t(`messages.welcome.${hint}`)}</Text>
    </Stack>
  )
}

/** A reply can land in a thread that is far out of sight. */
function NewReply({ channel: { id, unread, lastMessage }, openThread }: { channel: Channel; openThread?: string }) {
  const { viewer } = useSession()
  if (!unread || !lastMessage?.threadId || lastMessage.threadId === openThread) return null
  const { author, threadId } = lastMessage
  return (
    <ButtonLink {...toConversation(id, threadId)} size="xs" variant="light" rightSection={<IconArrowRight size={14} />}>
      {author.id === viewer.id ? t('messages.unreadReplies') : t('messages.newReply', { name: author.name })}
    </ButtonLink>
  )
}

function Archived({ channel }: { channel: Channel }) {
  const setArchived = useArchiving(channel)
  const reopen = channel.canEdit && (
    <Button size="xs" variant="default" onClick={() => setArchived(false)}>
      {t('messages.reopen')}
    </Button>
  )
  return (
    <Stack pb="xs">
      <Notice tone="gray" action={reopen}>
        {t('messages.isArchived')}
      </Notice>
    </Stack>
  )
}
