import { Badge, Text } from '@mantine/core'
import { IconAlertTriangle, IconCircleDashed } from '@tabler/icons-react'
import { t } from 'i18next'
import { StatusIcon } from '@/features/tasks/marks'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { formatTime } from '@/lib/dates'
import { TextLink } from '@/ui/links'
import { Section } from '@/ui/Page'
import { LinkRow, Row, RowFacts, Rows, RowText, ShowMore } from '@/ui/Rows'
import { Pending } from '@/ui/states'

const FiringsQuery = graphql(`
  query Firings($id: ID!, $after: String) {
    routine(id: $id) {
      id
      firings(first: 20, after: $after) {
        nodes {
          id
          cause
          state
          reason
          createdAt
          person {
            id
            name
          }
          task {
            id
            title
            status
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

type Firing = NonNullable<ResultOf<typeof FiringsQuery>['routine']>['firings']['nodes'][number]

export function Firings({ routineId }: { routineId: string }) {
  const list = usePaged(FiringsQuery, { id: routineId }, (data) => data.routine?.firings)
  return (
    <Section title={t('routines.history')}>
      {!list.data && <Pending error={list.error} />}
      {list.data?.length === 0 && <Text c="dimmed">{t('routines.noHistory')}</Text>}
      {!!list.data?.length && (
        <Rows>
          {list.data.map((firing) => (
            <FiringRow key={firing.id} firing={firing} />
          ))}
        </Rows>
      )}
      <ShowMore list={list} />
    </Section>
  )
}

function FiringRow({ firing: { cause, state, reason, createdAt, person, task } }: { firing: Firing }) {
  const why = person ? t('routines.ranBy', { name: person.name }) : t(`routines.cause.${cause}`)
  const detail = [why, reason].filter(Boolean).join(' · ')
  const outcome = t(`routines.state.${state}`)
  const time = <time dateTime={createdAt}>{formatTime(createdAt)}</time>

  if (task && (state === 'GIVEN' || state === 'TASK_FAILED'))
    return (
      <LinkRow to="/tasks/$taskId" params={{ taskId: task.id }}>
        <StatusIcon status={task.status} />
        <RowText title={task.title} detail={detail} />
        <RowFacts>
          {state === 'GIVEN' ? <span>{t(`tasks.status.${task.status}`)}</span> : <Badge color="red">{outcome}</Badge>}
          {time}
        </RowFacts>
      </LinkRow>
    )

  const about = task && (
    <TextLink to="/tasks/$taskId" params={{ taskId: task.id }} inherit underline="always">
      {task.title}
    </TextLink>
  )
  return (
    <Row>
      {state === 'FAILED' || state === 'TASK_FAILED' ? (
        <IconAlertTriangle size={17} color="var(--mantine-color-red-text)" />
      ) : (
        <IconCircleDashed size={17} color="var(--mantine-color-dimmed)" />
      )}
      <RowText
        title={outcome}
        detail={
          <>
            {detail} {about}
          </>
        }
      />
      <RowFacts>{time}</RowFacts>
    </Row>
  )
}
