import { Badge, Text } from '@mantine/core'
import { IconSend } from '@tabler/icons-react'
import { t } from 'i18next'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { formatTime } from '@/lib/dates'
import { TextLink } from '@/ui/links'
import { Section } from '@/ui/Page'
import { Row, RowFacts, Rows, RowText, ShowMore } from '@/ui/Rows'
import { Pending } from '@/ui/states'
import { SettleHeld } from './SettleHeld'

const DispatchesQuery = graphql(`
  query Dispatches($id: ID!, $after: String) {
    webhook(id: $id) {
      id
      dispatches(after: $after) {
        nodes {
          id
          event
          state
          tries
          nextTryAt
          status
          reason
          createdAt
          task {
            id
            title
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`)

type Dispatch = NonNullable<ResultOf<typeof DispatchesQuery>['webhook']>['dispatches']['nodes'][number]

const tones = { PENDING: 'yellow', HELD: 'yellow', SENDING: 'blue', DELIVERED: 'green', FAILED: 'red', DROPPED: 'gray' }

export function Dispatches({ webhookId }: { webhookId: string }) {
  const list = usePaged(DispatchesQuery, { id: webhookId }, (data) => data.webhook?.dispatches)
  return (
    <Section title={t('webhooks.log')} hint={t('webhooks.logHint')}>
      {!list.data && <Pending error={list.error} />}
      {list.data?.length === 0 && <Text c="dimmed">{t('webhooks.noLog')}</Text>}
      {!!list.data?.length && (
        <Rows>
          {list.data.map((dispatch) => (
            <DispatchRow key={dispatch.id} webhookId={webhookId} dispatch={dispatch} />
          ))}
        </Rows>
      )}
      <ShowMore list={list} />
    </Section>
  )
}

function DispatchRow({ webhookId, dispatch }: { webhookId: string; dispatch: Dispatch }) {
  const { event, task, state, tries, nextTryAt, status, reason, createdAt } = dispatch
  const outcome = [
    status && `HTTP ${status}`,
    tries > 1 && t('webhooks.tries', { count: tries }),
    nextTryAt && t('webhooks.nextTry', { time: formatTime(nextTryAt) }),
  ]
  const detail = (
    <>
      {task && (
        <TextLink to="/tasks/$taskId" params={{ taskId: task.id }} inherit>
          {task.title}
        </TextLink>
      )}
      <div>{reason}</div>
      <div>{outcome.filter(Boolean).join(' · ')}</div>
    </>
  )
  return (
    <Row>
      <IconSend size={17} color="var(--mantine-color-dimmed)" />
      <RowText title={event ? t(`routines.event.${event}`) : t('webhooks.test')} detail={detail} />
      <RowFacts>
        {state === 'HELD' && <SettleHeld webhookId={webhookId} dispatchId={dispatch.id} />}
        <Badge color={tones[state]}>{t(`webhooks.state.${state}`)}</Badge>
        <time dateTime={createdAt}>{formatTime(createdAt)}</time>
      </RowFacts>
    </Row>
  )
}
