import { Button, Center, Divider } from '@mantine/core'
import { useIntersection } from '@mantine/hooks'
import { IconArrowDown } from '@tabler/icons-react'
import { t } from 'i18next'
import { Fragment, useEffect, useEffectEvent, useLayoutEffect, useRef, type ReactNode, type UIEvent } from 'react'
import type { CombinedError } from 'urql'
import { formatDayOf } from '@/lib/dates'
import { useSession } from '@/lib/session'
import { Pending } from '@/ui/states'
import type { Channel } from './channelFields'
import type { Message } from './messageFields'
import { MessageView } from './MessageView'
import { PendingAnswers } from './PendingAnswers'
import classes from './Timeline.module.css'
import { useMarkRead, type Unread } from './useReading'

interface TimelineProps {
  channel: Channel
  threadId?: string
  /** Newest first. */
  list: { data?: Message[]; error?: CombinedError; hasMore: boolean; loadingMore: boolean; more: () => void }
  /** Undefined until it is known. */
  unread: Unread | null | undefined
  /** The message that the address points to. */
  linked?: string
  /** What stands before the first message. */
  start: ReactNode
  below?: (message: Message) => ReactNode
}

const sameBreath = 5 * 60_000

const continues = (message: Message, before?: Message) =>
  before?.author.id === message.author.id && Date.parse(message.createdAt) - Date.parse(before.createdAt) < sameBreath

/** Messages in the order of time. The scroller runs bottom up, so the browser itself keeps it at the newest. */
export function Timeline({ channel, threadId, list, unread, linked, start, below }: TimelineProps) {
  const { viewer } = useSession()
  const scroller = useRef<HTMLDivElement>(null)
  const { ref: end, entry } = useIntersection()
  const messages = [...(list.data ?? [])].reverse()
  const [oldest, newest] = [messages[0], messages.at(-1)]
  const firstUnread =
    unread && messages.find(({ id, author }) => id > unread.after && id <= unread.upTo && author.id !== viewer.id)
  useMarkRead(channel, entry?.isIntersecting && unread !== undefined ? newest?.id : undefined)

  const loadOlder = () => list.hasMore && !list.loadingMore && list.more()
  const seek = useEffectEvent(loadOlder)
  useEffect(() => {
    if (linked && oldest && linked < oldest.id) seek()
  }, [linked, oldest])

  const toEnd = () => scroller.current?.scrollTo({ top: 0 })
  const ownNewestId = newest?.author.id === viewer.id ? newest.id : undefined
  useLayoutEffect(() => {
    if (ownNewestId) scroller.current?.scrollTo({ top: 0 })
  }, [ownNewestId])

  const show = useEffectEvent((id?: string) =>
    scroller.current?.querySelector(`[data-message="${id}"]`)?.scrollIntoView({ block: 'nearest' }),
  )
  const showUnread = useEffectEvent((id?: string) => linked ?? show(id))
  const firstUnreadId = firstUnread?.id
  const linkedId = messages.find(({ id }) => id === linked)?.id
  useLayoutEffect(() => void showUnread(firstUnreadId), [firstUnreadId])
  useLayoutEffect(() => void show(linkedId), [linkedId])

  function loadNearTop({ currentTarget: { scrollHeight, scrollTop, clientHeight } }: UIEvent) {
    if (scrollHeight + scrollTop - clientHeight < 300) loadOlder()
  }

  return (
    <div className={classes.timeline}>
      <div
        ref={scroller}
        role="log"
        aria-label={t(threadId ? 'messages.thread' : 'messages.title')}
        tabIndex={0}
        className={classes.scroller}
        data-scroll-restoration-id={threadId ?? channel.id}
        onScroll={loadNearTop}
      >
        <div className={classes.content} data-thread={!!threadId}>
          {!list.data && <Pending error={list.error} />}
          {list.data && (threadId || !list.hasMore) && start}
          {list.hasMore && (
            <Center p="xs">
              <Button variant="subtle" color="gray" size="xs" loading={list.loadingMore} onClick={list.more}>
                {t('messages.older')}
              </Button>
            </Center>
          )}
          {messages.map((message, index) => {
            const before = messages[index - 1]
            const day = formatDayOf(message.createdAt)
            const newDay = before ? formatDayOf(before.createdAt) !== day : !threadId
            const marked = message === firstUnread
            return (
              <Fragment key={message.id}>
                {newDay && <Divider className={classes.divider} label={day} />}
                {marked && <Divider className={classes.unread} labelPosition="right" label={t('messages.new')} />}
                <MessageView
                  channel={channel}
                  message={message}
                  inThread={!!threadId}
                  continued={!newDay && !marked && continues(message, before)}
                  linked={message.id === linked}
                >
                  {below?.(message)}
                </MessageView>
              </Fragment>
            )
          })}
          <div className={classes.pending}>
            <PendingAnswers channel={channel} threadId={threadId ?? null} />
          </div>
          <div ref={end} className={classes.end} />
        </div>
      </div>
      {entry?.isIntersecting === false && (
        <Button
          className={classes.jump}
          variant="default"
          size="xs"
          radius="xl"
          leftSection={<IconArrowDown size={14} />}
          onClick={toEnd}
        >
          {t('messages.newest')}
        </Button>
      )}
    </div>
  )
}
