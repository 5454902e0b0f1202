import { Group, Stack, Text } from '@mantine/core'
import { IconHistory } from '@tabler/icons-react'
import { useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { formatNumber } from '@/features/performance/numbers'
import { hasCode, messageOf } from '@/lib/api/errors'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { browserTimeZone, formatTime } from '@/lib/dates'
import { daysOf, todayIn } from '@/lib/period'
import { AccountFields, useSession } from '@/lib/session'
import { AccountName, AiBadge } from '@/ui/AccountName'
import { Disclosure } from '@/ui/Disclosure'
import { TextLink } from '@/ui/links'
import { Notice } from '@/ui/Notice'
import { Section } from '@/ui/Page'
import { Row, Rows, ShowMore } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'
import { AuditFilters } from './AuditFilters'
import { ExportButton } from './ExportButton'
import { actorKinds, type AuditSearch } from './search'
import { actionWords, fieldWords, subjectWords, valueWords } from './wording'

const Log = graphql(
  `
    query AuditLog(
      $brandId: ID
      $subjectId: ID
      $actorId: ID
      $by: ActorKind
      $action: String
      $search: String
      $from: Date
      $until: Date
      $timeZone: String
      $after: String
    ) {
      auditLog(
        brandId: $brandId
        subjectId: $subjectId
        actorId: $actorId
        by: $by
        action: $action
        search: $search
        from: $from
        until: $until
        timeZone: $timeZone
        after: $after
      ) {
        nodes {
          id
          byAI
          action
          subjectId
          subjectName
          createdAt
          actor {
            ...AccountFields
          }
          changes {
            field
            from
            to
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

// Counting a long log takes a while, so the rows do not wait for it.
const Total = graphql(`
  query AuditTotal(
    $brandId: ID
    $subjectId: ID
    $actorId: ID
    $by: ActorKind
    $action: String
    $search: String
    $from: Date
    $until: Date
    $timeZone: String
  ) {
    auditLog(
      brandId: $brandId
      subjectId: $subjectId
      actorId: $actorId
      by: $by
      action: $action
      search: $search
      from: $from
      until: $until
      timeZone: $timeZone
      first: 0
    ) {
      totalCount
    }
  }
`)

export function AuditLog({ scope }: { scope: 'audit' | 'installation-log' }) {
  const search = useSearch({ from: '/shell/settings/{-$section}' })
  const { brand } = useSession()
  const ofBrand = scope === 'audit'
  // Times are shown on the viewer's clock, so days begin on it too.
  const timeZone = browserTimeZone()
  const today = todayIn(timeZone)
  const filter = {
    brandId: ofBrand ? brand.id : null,
    subjectId: search.subject,
    actorId: search.actor,
    by: search.by && actorKinds[search.by],
    action: search.action,
    search: search.q,
    ...daysOf(search, today),
    timeZone,
  }
  const list = usePaged(Log, filter, (data) => data.auditLog)
  const [counted] = useQuery({ query: Total, variables: filter, pause: !list.hasMore })
  const total = list.hasMore ? counted.data?.auditLog.totalCount : list.data?.length
  const refusal = list.error && hasCode(list.error, 'INVALID') ? messageOf(list.error) : undefined
  const actor = list.data?.find((event) => event.actor?.id === search.actor)?.actor

  return (
    <Section
      title={t(`settings.sections.${scope}`)}
      hint={t(ofBrand ? 'audit.hint' : 'audit.installationHint')}
      action={<ExportButton filter={filter} disabled={!list.data?.length} />}
    >
      <AuditFilters search={search} ofBrand={ofBrand} today={today} actor={actor} />
      <Tally search={search} total={total} newest={list.data?.[0]} />
      {refusal ? <Notice tone="red">{refusal}</Notice> : !list.data && <Pending error={list.error} />}
      {list.data?.length === 0 && <Empty icon={IconHistory} title={t('audit.empty')} />}
      {!!list.data?.length && (
        <Rows>
          {list.data.map((event) => (
            <Event key={event.id} event={event} />
          ))}
        </Rows>
      )}
      <ShowMore list={list} />
    </Section>
  )
}

type LogEvent = ResultOf<typeof Log>['auditLog']['nodes'][number]

const nameOf = ({ action, subjectName }: LogEvent) =>
  subjectName === null
    ? t(action.startsWith('mailbox.') ? 'audit.ownMailbox' : 'work.privateTask')
    : subjectWords(action, subjectName)

/** It also names a chosen subject, which has no field among the filters. */
function Tally({ search, total, newest }: { search: AuditSearch; total?: number; newest?: LogEvent }) {
  const name = newest && newest.subjectId === search.subject && nameOf(newest)
  return (
    <Group justify="space-between" gap="xs" mih={20}>
      <Text size="xs" c="dimmed" aria-live="polite">
        {total !== undefined && t('audit.entries', { count: total, number: formatNumber(total) })}
        {search.subject && ` ${name ? t('audit.about', { name }) : t('audit.aboutOne')}`}
      </Text>
      {Object.values(search).some(Boolean) && (
        <TextLink to="." search={{}} size="xs">
          {t('audit.clear')}
        </TextLink>
      )}
    </Group>
  )
}

function Event({ event }: { event: LogEvent }) {
  const { actor, byAI, action, subjectId, changes, createdAt } = event
  const lines = changes.map(({ field, from, to }) => (
    <Text key={field} size="xs">
      <Text span inherit c="dimmed">
        {fieldWords(field)}:{' '}
      </Text>
      {from && <del>{valueWords(field, from)}</del>}
      {from && to && (
        <span role="img" aria-label={t('audit.changedTo')}>
          {' '}
          →{' '}
        </span>
      )}
      {to && valueWords(field, to)}
    </Text>
  ))
  return (
    <Row>
      <Stack gap={2} flex={1} miw={0}>
        <Text>
          <Text span fw={500}>
            {actionWords(action)}
          </Text>{' '}
          <TextLink to="." search={{ subject: subjectId }} c="dimmed" underline="always" ml={4}>
            {nameOf(event)}
          </TextLink>{' '}
          {/^(member|autonomy|lesson)\./.test(action) && <AiBadge />}
        </Text>
        {lines.length > 3 ? (
          <Disclosure
            label={
              <Text span size="xs">
                {t('audit.fields', { count: lines.length })}
              </Text>
            }
          >
            <div>{lines}</div>
          </Disclosure>
        ) : (
          lines
        )}
        <Text size="xs" c="dimmed">
          {actor ? (
            <TextLink to="." search={{ actor: actor.id }} inherit c="inherit">
              <AccountName account={{ ...actor, isAI: byAI }} face={false} />
            </TextLink>
          ) : (
            t('tasks.system')
          )}{' '}
          · {formatTime(createdAt)}
        </Text>
      </Stack>
    </Row>
  )
}
