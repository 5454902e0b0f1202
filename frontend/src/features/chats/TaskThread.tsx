import { Button, Group, Text } from '@mantine/core'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { ButtonLink } from '@/ui/links'
import { Notice } from '@/ui/Notice'
import { providers } from './providers'
import type { ChatThread } from './threadFields'

const RetryReply = graphql(`
  mutation RetryChatReply($id: ID!) {
    retryChatReply(id: $id) {
      id
    }
  }
`)

/** Where a task came from, among its properties. */
export function ThreadOrigin({ thread: { provider, reach, room, barred } }: { thread: ChatThread }) {
  const { name, icon: Picture } = providers[provider]
  return (
    <>
      <Group gap={6} wrap="nowrap">
        <Picture size={16} style={{ flexShrink: 0 }} />
        <Text>{`${name} · ${room ?? t(`chats.reach.${reach}`)}`}</Text>
      </Group>
      <Text size="xs" c="dimmed">
        {barred ?? t('chats.goesThere')}
      </Text>
    </>
  )
}

/** The replies that have not reached the thread. One that was dropped matters only until the next. */
export function UnsentReplies({ thread: { provider, replies } }: { thread: ChatThread }) {
  const { can } = useSession()
  const [retry, retrying] = useAction(RetryReply)
  return replies.map(({ id, state, reason, approvalId, canRetry }, index) => {
    const isUnderWay = state === 'SENDING' || (state === 'WAITING' && !reason)
    if (state === 'SENT' || isUnderWay || (state === 'DROPPED' && index < replies.length - 1)) return null
    const action = canRetry ? (
      <Button variant="default" size="xs" loading={retrying} onClick={() => retry({ id })}>
        {t('chats.sendAgain')}
      </Button>
    ) : (
      approvalId &&
      can('APPROVALS_DECIDE') && (
        <ButtonLink to="/decisions/$approvalId" params={{ approvalId }} variant="default" size="xs">
          {t('chats.openApproval')}
        </ButtonLink>
      )
    )
    return (
      <Notice key={id} tone={state === 'DROPPED' ? 'gray' : 'yellow'} action={action}>
        {t(`chats.reply.${state}`, { name: providers[provider].name })} {reason}
      </Notice>
    )
  })
}
