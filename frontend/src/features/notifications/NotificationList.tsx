import { Box, Button, ThemeIcon, VisuallyHidden } from '@mantine/core'
import { IconAlertTriangle, IconBell, IconMail } from '@tabler/icons-react'
import { linkOptions, useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { toConversation } from '@/features/messages/search'
import { toWatches } from '@/features/watches/search'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { usePaged } from '@/lib/api/usePaged'
import { plainWords } from '@/lib/plainWords'
import { AccountFields, useSession, type Session } from '@/lib/session'
import { AiBadge, Face } from '@/ui/AccountName'
import { Ago } from '@/ui/Ago'
import { ButtonLink, TabLink, TabLinks } from '@/ui/links'
import { Page } from '@/ui/Page'
import { LinkRow, Rows, RowText, ShowMore } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'

const Notifications = graphql(
  `
    query Notifications($brandId: ID!, $unreadOnly: Boolean, $after: String) {
      notifications(brandId: $brandId, unreadOnly: $unreadOnly, after: $after) {
        nodes {
          id
          kind
          text
          read
          createdAt
          memberId
          routineId
          actor {
            ...AccountFields
          }
          task {
            id
            title
          }
          message {
            id
            threadId
            body
            channel {
              id
              name
            }
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [AccountFields],
)

const MarkRead = graphql(`
  mutation MarkRead($brandId: ID!, $ids: [ID!]) {
    markNotificationsRead(brandId: $brandId, ids: $ids)
  }
`)

type Notification = ResultOf<typeof Notifications>['notifications']['nodes'][number]

const aboutAutonomy: Notification['kind'][] = ['PROMOTION_PROPOSED', 'PROMOTED', 'DEMOTED', 'MODEL_CHANGED']

/** Where a notification can be acted on. */
function destination({ kind, task, message, memberId, routineId }: Notification, can: Session['can']) {
  if (message) return toConversation(message.channel.id, message.threadId, message.id)
  if (routineId) return linkOptions({ to: '/routines/$routineId', params: { routineId } })
  if (kind.startsWith('WEBHOOK_')) return linkOptions({ to: '/settings/{-$section}', params: { section: 'webhooks' } })
  if (kind === 'CHAT_BROKEN') return linkOptions({ to: '/settings/{-$section}', params: { section: 'chats' } })
  if (kind === 'CHAT_LINKED') return linkOptions({ to: '/settings/{-$section}', params: { section: 'my-chats' } })
  if (kind.startsWith('BACKUP_')) return linkOptions({ to: '/settings/{-$section}', params: { section: 'backups' } })
  if (kind === 'MAILBOX_BROKEN') return linkOptions({ to: '/settings/{-$section}', params: { section: 'mailboxes' } })
  if (kind === 'CALENDAR_BROKEN' || kind === 'OWN_MAILBOX_BROKEN')
    return linkOptions({ to: '/settings/{-$section}', params: { section: 'my-mail' } })
  if (kind.startsWith('CONNECTION_') && can('CONNECTIONS_MANAGE'))
    return linkOptions({ to: '/settings/{-$section}', params: { section: 'connections' } })
  if (kind === 'SPOT_CHECK') return linkOptions({ to: '/decisions', search: { kind } })
  if (aboutAutonomy.includes(kind) && memberId && can('TEAM_VIEW'))
    return linkOptions({ to: '/team/$memberId', params: { memberId }, search: { tab: 'performance' } })
  if (kind === 'PROMOTION_PROPOSED') return linkOptions({ to: '/decisions', search: { kind: 'PROMOTION' } })
  if (kind === 'MAIL_HELD') return linkOptions({ to: '/tickets', search: { tab: 'held' } })
  // One notice stands for all tickets of its hour.
  if (kind === 'TICKET_UNASSIGNED') return linkOptions({ to: '/tickets', search: { who: 'nobody' } })
  if (task) return linkOptions({ to: '/tasks/$taskId', params: { taskId: task.id } })
  if (kind.startsWith('APPROVAL')) return linkOptions({ to: '/decisions', search: { kind: 'APPROVAL' } })
  if (kind.startsWith('WATCH_') && memberId) return toWatches(memberId)
  if (kind === 'MODEL_TROUBLE') return linkOptions({ to: '/settings/{-$section}', params: { section: 'models' } })
  if (kind.startsWith('BRAND_')) return linkOptions({ to: '/settings/{-$section}', params: { section: 'brand' } })
  if (memberId) return linkOptions({ to: '/team/$memberId', params: { memberId } })
  return linkOptions({ to: '/notifications' })
}

const opening = (text: string) => (text.length > 90 ? `${text.slice(0, 80).trimEnd()}…` : text)

export function NotificationList() {
  const { show } = useSearch({ from: '/shell/notifications' })
  const { brand, can } = useSession()
  const brandId = brand.id
  const list = usePaged(Notifications, { brandId, unreadOnly: !!show }, (data) => data.notifications)
  const [markRead] = useAction(MarkRead)
  const markAll = (list.hasMore || list.data?.some(({ read }) => !read)) && (
    <Button variant="default" onClick={() => markRead({ brandId })}>
      {t('notifications.markAllRead')}
    </Button>
  )
  return (
    <Page title={t('notifications.title')} width="narrow" actions={markAll}>
      <TabLinks label={t('notifications.title')}>
        <TabLink to="/notifications" current={!show}>
          {t('notifications.all')}
        </TabLink>
        <TabLink to="/notifications" search={{ show: 'unread' }} current={!!show}>
          {t('notifications.unread')}
        </TabLink>
      </TabLinks>
      {!list.data && <Pending error={list.error} />}
      {list.data?.length === 0 && (
        <Empty icon={IconBell} title={t('notifications.empty')} hint={t('notifications.emptyHint')}>
          <ButtonLink to="/" variant="default">
            {t('common.goHome')}
          </ButtonLink>
        </Empty>
      )}
      {!!list.data?.length && (
        <Rows>
          {list.data.map((notification) => {
            const { id, kind, actor, text, task, message, read, createdAt } = notification
            const isMail = kind === 'NEW_TICKET' || kind === 'MAIL_RECEIVED'
            return (
              <LinkRow
                key={id}
                {...destination(notification, can)}
                onClick={() => read || markRead({ brandId, ids: [id] })}
              >
                {actor ? (
                  <Face account={actor} size={30} />
                ) : (
                  <ThemeIcon variant="light" color={isMail ? 'blue' : 'yellow'} size={30} radius="xl">
                    {isMail ? <IconMail size={16} /> : <IconAlertTriangle size={16} />}
                  </ThemeIcon>
                )}
                <RowText
                  title={
                    <Box component="span" fw={read ? 400 : 600}>
                      {text} {actor?.isAI && <AiBadge />}
                    </Box>
                  }
                  detail={
                    <>
                      {task && `${task.title} · `}
                      {message?.channel.name && `#${message.channel.name} · `}
                      {message?.body && `${opening(plainWords(message.body))} · `}
                      <Ago time={createdAt} />
                    </>
                  }
                />
                {!read && (
                  <Box w={8} h={8} bdrs="xl" bg="iris" pos="relative">
                    <VisuallyHidden>{t('notifications.unread')}</VisuallyHidden>
                  </Box>
                )}
              </LinkRow>
            )
          })}
        </Rows>
      )}
      <ShowMore list={list} />
    </Page>
  )
}
