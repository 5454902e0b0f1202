import { Badge, Button, Group, Stack, Text } from '@mantine/core'
import { IconListDetails } from '@tabler/icons-react'
import { Link } from '@tanstack/react-router'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { RatingMarks, ResultRating } from '@/features/ratings/ResultRating'
import { RemarkFields } from '@/features/ratings/verdictFields'
import { useNewTask } from '@/features/tasks/useNewTask'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { formatTime } from '@/lib/dates'
import { AccountFields, useSession } from '@/lib/session'
import { AccountName } from '@/ui/AccountName'
import { Ago } from '@/ui/Ago'
import { useMoney } from '@/ui/amounts'
import { Disclosure } from '@/ui/Disclosure'
import { Fact, Facts } from '@/ui/Facts'
import { TabLink, TabLinks } from '@/ui/links'
import { Markdown } from '@/ui/Markdown'
import { Row, Rows, ShowMore } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'
import { RequeueButton, StopButton } from './EntryActions'
import { stateFilters, statesOf, type StateFilter } from './search'
import { StateBadge } from './StateBadge'
import { Steps } from './Steps'
import { SubjectFields, subjectOf } from './subject'
import classes from './work.module.css'

const Work = graphql(
  `
    query Work($brandId: ID!, $memberId: ID, $states: [WorkState!], $after: String) {
      work(brandId: $brandId, memberId: $memberId, states: $states, first: 25, after: $after) {
        nodes {
          id
          state
          since
          report
          sessions
          cost
          canStop
          canRequeue
          canRate
          createdAt
          ratings {
            ...RemarkFields
          }
          reason {
            code
            text
          }
          ...SubjectFields
          requester {
            ...AccountFields
          }
          member {
            id
            account {
              ...AccountFields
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
  [AccountFields, RemarkFields, SubjectFields],
)

const WorkCounts = graphql(`
  query WorkCounts($brandId: ID!, $memberId: ID) {
    workCounts(brandId: $brandId, memberId: $memberId) {
      state
      count
    }
  }
`)

interface Filter {
  memberId?: string
  state?: StateFilter
}

/** Inbox entries by state. The state is a parameter of the current page's address. */
export function WorkList({ memberId, state }: Filter) {
  const brandId = useSession().brand.id
  const newTask = useNewTask()
  const list = usePaged(Work, { brandId, memberId, states: state && statesOf(state) }, (data) => data.work)
  if (!list.data) return <Pending error={list.error} />
  return (
    <Stack gap="sm">
      <StateTabs memberId={memberId} state={state} />
      {list.data.length ? (
        <Rows>
          {list.data.map((entry) => (
            <Row key={entry.id}>
              <Entry entry={entry} />
            </Row>
          ))}
        </Rows>
      ) : (
        <Empty icon={IconListDetails} title={t('work.empty')} hint={t('work.emptyHint')}>
          {newTask && (
            <Button variant="default" onClick={() => newTask()}>
              {t('tasks.new')}
            </Button>
          )}
        </Empty>
      )}
      <ShowMore list={list} />
    </Stack>
  )
}

function labelOf(filter: StateFilter) {
  if (filter === 'OPEN') return t('work.allOpen')
  return filter === 'WAITING_FOR_REPLY' ? t('work.waiting') : t(`work.state.${filter}`)
}

function StateTabs({ memberId, state: current }: Filter) {
  const [{ data }] = useQuery({ query: WorkCounts, variables: { brandId: useSession().brand.id, memberId } })
  const countOf = (filter: StateFilter) =>
    (data?.workCounts ?? []).reduce(
      (sum, { state, count }) => (statesOf(filter).includes(state) ? sum + count : sum),
      0,
    )
  const shown = stateFilters.filter((state) => state === current || countOf(state) > 0)
  return (
    <TabLinks label={t('work.states')}>
      {[undefined, ...shown].map((state) => (
        <TabLink
          key={state ?? ''}
          to="."
          search={(before) => ({ ...before, state })}
          resetScroll={false}
          current={state === current}
        >
          {state ? (
            <>
              {labelOf(state)}{' '}
              <Text span size="xs">
                {countOf(state)}
              </Text>
            </>
          ) : (
            t('work.all')
          )}
        </TabLink>
      ))}
    </TabLinks>
  )
}

function Entry({ entry }: { entry: ResultOf<typeof Work>['work']['nodes'][number] }) {
  const money = useMoney()
  const { id, state, reason, requester, report } = entry
  const { title, address } = subjectOf(entry)
  return (
    <div className={classes.entry}>
      <Group gap="xs">
        <Text fw={500} flex="1 1 14rem">
          {address ? (
            <Link {...address} className={classes.name}>
              {title}
            </Link>
          ) : (
            title
          )}
        </Text>
        <RatingMarks ratings={entry.ratings} />
        {state === 'DONE' && (entry.occasion === 'MESSAGE' || entry.occasion === 'CONSULTED') ? (
          <Badge color="green">{t('work.answered')}</Badge>
        ) : (
          <StateBadge state={state} code={reason?.code} />
        )}
        {entry.canStop && <StopButton entryId={id} />}
        {entry.canRequeue && <RequeueButton entryId={id} />}
      </Group>
      <Text size="xs" c="dimmed">
        <AccountName account={entry.member.account} face={false} /> · {t(`work.occasion.${entry.occasion}`)} ·{' '}
        <Ago time={entry.since} /> · {t('work.sessions', { count: entry.sessions })} · {money(entry.cost)}
      </Text>
      {reason && <Text size="xs">{reason.text}</Text>}
      {address && (
        <Disclosure
          lazy
          label={
            <Text span size="xs">
              {t('work.details')}
            </Text>
          }
        >
          <Facts>
            {requester && (
              <Fact label={t('work.askedBy')}>
                <AccountName account={requester} />
              </Fact>
            )}
            <Fact label={t('work.arrived')}>{formatTime(entry.createdAt)}</Fact>
          </Facts>
          {report && <Markdown text={report} />}
          <ResultRating entryId={id} name={entry.member.account.name} result={entry} />
          <Steps entryId={id} />
        </Disclosure>
      )}
    </div>
  )
}
