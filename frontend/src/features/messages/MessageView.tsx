import { ActionIcon, Badge, Box, Text, VisuallyHidden } from '@mantine/core'
import { IconMessageCircle, IconTrash } from '@tabler/icons-react'
import { Link, useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import type { ReactNode } from 'react'
import { RunSteps } from '@/features/work/RunSteps'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { formatClock, formatTime } from '@/lib/dates'
import { useSession } from '@/lib/session'
import { AccountName, Face } from '@/ui/AccountName'
import { confirm } from '@/ui/dialogs'
import { Markdown } from '@/ui/Markdown'
import type { Channel } from './channelFields'
import { MadeTask } from './MadeTask'
import type { Message } from './messageFields'
import classes from './MessageView.module.css'
import { toConversation } from './search'

const DeleteMessage = graphql(`
  mutation DeleteMessage($id: ID!) {
    deleteMessage(id: $id) {
      id
    }
  }
`)

interface MessageProps {
  channel: Channel
  message: Message
  inThread: boolean
  /** It follows one by the same author, and needs no name. */
  continued?: boolean
  linked?: boolean
  children?: ReactNode
}

export function MessageView({ channel, message, inThread, continued, linked, children }: MessageProps) {
  const { id, threadId, author, body, mentions, createdAt, tasks, run } = message
  return (
    <article
      className={classes.message}
      data-row
      data-message={id}
      data-continued={continued}
      data-linked={linked}
      tabIndex={-1}
    >
      <Box mt={continued ? 0 : 3}>{!continued && <Face account={author} size={32} />}</Box>
      <div>
        {continued ? (
          <VisuallyHidden>{author.name}</VisuallyHidden>
        ) : (
          <div className={classes.byline}>
            <AccountName account={author} face={false} />{' '}
            <Link {...toConversation(channel.id, threadId, id)} className={classes.time}>
              <time dateTime={createdAt} title={formatTime(createdAt)}>
                {formatClock(createdAt)}
              </time>
            </Link>
          </div>
        )}
        {body ? (
          <Markdown text={body} mentions={mentions} />
        ) : (
          <Text c="dimmed" fs="italic">
            {t('messages.deleted')}
          </Text>
        )}
        {tasks.map((task) => (
          <MadeTask key={task.id} task={task} />
        ))}
        {run && <RunSteps entryId={run.id} cost={run.cost} />}
        {children}
      </div>
      <Actions channel={channel} message={message} inThread={inThread} />
    </article>
  )
}

function Actions({ channel, message: { id, author, body }, inThread }: MessageProps) {
  const { viewer } = useSession()
  const navigate = useNavigate()
  const [remove] = useAction(DeleteMessage)
  const named = (label: string) => ({ 'aria-label': label, title: label })
  const question = { title: t('messages.deleteQuestion'), text: t('messages.deleteHint'), action: t('common.delete') }
  return (
    <div className={classes.actions}>
      {!inThread && !channel.archived && (
        <ActionIcon {...named(t('messages.reply'))} onClick={() => navigate(toConversation(channel.id, id))}>
          <IconMessageCircle size={16} />
        </ActionIcon>
      )}
      {author.id === viewer.id && body && (
        <ActionIcon
          {...named(t('messages.delete'))}
          onClick={() => confirm({ ...question, onConfirm: () => remove({ id }) })}
        >
          <IconTrash size={16} />
        </ActionIcon>
      )}
    </div>
  )
}

export function Replies({ channelId, message, fresh }: { channelId: string; message: Message; fresh: boolean }) {
  if (!message.replyCount) return null
  return (
    <Link {...toConversation(channelId, message.id)} className={classes.replies}>
      <IconMessageCircle size={15} />
      <span>{t('messages.replies', { count: message.replyCount })}</span>{' '}
      {fresh && <Badge component="span">{t('messages.new')}</Badge>}
    </Link>
  )
}
