import { ActionIcon, Box, CloseButton, Divider, Text, Title } from '@mantine/core'
import { IconChevronLeft } from '@tabler/icons-react'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { useSession } from '@/lib/session'
import { Missing, Pending } from '@/ui/states'
import type { Channel } from './channelFields'
import { titleOf } from './ChannelName'
import { MessageFields } from './messageFields'
import { MessageForm } from './MessageForm'
import classes from './messages.module.css'
import { MessageView } from './MessageView'
import { toConversation } from './search'
import { Timeline } from './Timeline'
import type { Unread } from './useReading'

const ThreadStart = graphql(
  `
    query ThreadStart($id: ID!) {
      message(id: $id) {
        ...MessageFields
        channel {
          id
        }
      }
    }
  `,
  [MessageFields],
)

const ThreadReplies = graphql(
  `
    query ThreadReplies($id: ID!, $after: String) {
      message(id: $id) {
        id
        replies(after: $after) {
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

interface ThreadProps {
  channel: Channel
  id: string
  unread: Unread | null | undefined
  linked?: string
}

export function Thread({ channel, id, unread, linked }: ThreadProps) {
  const { viewer } = useSession()
  const navigate = useNavigate()
  const [{ data, error }] = useQuery({ query: ThreadStart, variables: { id } })
  const list = usePaged(ThreadReplies, { id }, (data) => data.message?.replies)
  const first = data?.message?.channel.id === channel.id ? data.message : undefined
  const close = { 'aria-label': t('messages.closeThread'), onClick: () => navigate(toConversation(channel.id)) }
  const start = first && (
    <Box pt="xs">
      <MessageView channel={channel} message={first} inThread />
      {first.replyCount > 0 && (
        <Divider mx="md" mt="xs" labelPosition="left" label={t('messages.replies', { count: first.replyCount })} />
      )}
    </Box>
  )
  return (
    <section aria-label={t('messages.thread')} className={classes.thread}>
      <div className={classes.head}>
        <ActionIcon {...close} size="lg" className={classes.back}>
          <IconChevronLeft size={20} />
        </ActionIcon>
        <Box flex={1} miw={0}>
          <Title order={2} size="lg" lh={1.3}>
            {t('messages.thread')}
          </Title>
          <Text size="xs" c="dimmed" truncate>
            {titleOf(channel, viewer)}
          </Text>
        </Box>
        <CloseButton {...close} className={classes.close} />
      </div>
      {!first && (data && !error ? <Missing /> : <Pending error={error} />)}
      {first && <Timeline channel={channel} threadId={id} list={list} unread={unread} linked={linked} start={start} />}
      {first && !channel.archived && (
        <div className={classes.foot}>
          <MessageForm channelId={channel.id} threadId={id} label={t('messages.reply')} focused />
        </div>
      )}
    </section>
  )
}
