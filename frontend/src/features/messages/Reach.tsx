import { Group, Text } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { IconBell, IconBolt, type Icon } from '@tabler/icons-react'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { AccountFields, type Account } from '@/lib/session'
import { Names } from './ChannelName'

const ReachFields = graphql(
  `
    fragment ReachFields on Reach {
      refusal
      wakes {
        ...AccountFields
      }
      notifies {
        ...AccountFields
      }
    }
  `,
  [AccountFields],
)

const CommentReachQuery = graphql(
  `
    query CommentReach($taskId: ID!, $body: String!) {
      commentReach(taskId: $taskId, body: $body) {
        ...ReachFields
      }
    }
  `,
  [ReachFields],
)

const MessageReachQuery = graphql(
  `
    query MessageReach($channelId: ID!, $threadId: ID, $body: String!) {
      messageReach(channelId: $channelId, threadId: $threadId, body: $body) {
        ...ReachFields
      }
    }
  `,
  [ReachFields],
)

/** The draft as it was at the last pause in typing. Only its mentions matter, so one without any needs asking once. */
function useSettled(draft: string) {
  const [body] = useDebouncedValue(draft.includes('@') ? draft : '', 400)
  return { body, pause: !draft.trim() }
}

export function CommentReach({ taskId, draft }: { taskId: string; draft: string }) {
  const { body, pause } = useSettled(draft)
  const [{ data }] = useQuery({ query: CommentReachQuery, variables: { taskId, body }, pause })
  const reach = pause ? undefined : data?.commentReach
  return <Reach reach={reach} otherwise={reach && t('messages.reach.nobody')} />
}

export function MessageReach(props: { channelId: string; threadId?: string; draft: string; otherwise?: string }) {
  const { channelId, threadId, draft, otherwise } = props
  const { body, pause } = useSettled(draft)
  const [{ data }] = useQuery({ query: MessageReachQuery, variables: { channelId, threadId, body }, pause })
  return <Reach reach={pause ? undefined : data?.messageReach} otherwise={otherwise} />
}

const namesShown = 4

function Reach({ reach, otherwise }: { reach?: ResultOf<typeof ReachFields>; otherwise?: string }) {
  const reaches = reach && !reach.refusal && reach.wakes.length + reach.notifies.length > 0
  return (
    <Group role="status" gap="2px 12px" mih={22} miw={0} fz="xs" c={reach?.refusal ? 'yellow' : 'dimmed'}>
      {reaches ? (
        <>
          <Reached icon={IconBolt} label={t('messages.reach.wakes')} accounts={reach.wakes} />{' '}
          <Reached icon={IconBell} label={t('messages.reach.notifies')} accounts={reach.notifies} />
        </>
      ) : (
        (reach?.refusal ?? otherwise)
      )}
    </Group>
  )
}

function Reached({ icon: Picture, label, accounts }: { icon: Icon; label: string; accounts: Account[] }) {
  if (!accounts.length) return null
  const rest = accounts.slice(namesShown).map(({ name }) => name)
  return (
    <span>
      <Picture size={13} aria-hidden style={{ verticalAlign: -2 }} /> {label}{' '}
      <Text span inherit c="var(--mantine-color-text)">
        <Names accounts={accounts.slice(0, namesShown)} />
        {rest.length > 0 && <span title={rest.join(', ')}> +{rest.length}</span>}
      </Text>
    </span>
  )
}
