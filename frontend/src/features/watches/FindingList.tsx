import { Badge, Group, Select, Stack, Text } from '@mantine/core'
import { useNavigate, useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { formatTime } from '@/lib/dates'
import { Ago } from '@/ui/Ago'
import { Disclosure } from '@/ui/Disclosure'
import { Section } from '@/ui/Page'
import { Rows, ShowMore } from '@/ui/Rows'
import { Pending } from '@/ui/states'
import { FindingView } from './FindingView'
import { toWatches } from './search'
import classes from './watches.module.css'
import { FindingFields, type Finding, type Watch } from './watchFields'

const Findings = graphql(
  `
    query Findings($memberId: ID!, $watchId: ID, $after: String) {
      member(id: $memberId) {
        id
        findings(watchId: $watchId, first: 20, after: $after) {
          nodes {
            ...FindingFields
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  `,
  [FindingFields],
)

const tones = { OPEN: 'iris', SNOOZED: 'yellow', ACKNOWLEDGED: 'gray', RESOLVED: 'green', IRRELEVANT: 'gray' }

export function FindingList({ memberId, watches }: { memberId: string; watches: Watch[] }) {
  const navigate = useNavigate()
  const search = useSearch({ from: '/shell/team/$memberId' })
  const watchId = watches.find(({ id }) => id === search.watch)?.id
  const list = usePaged(Findings, { memberId, watchId }, (data) => data.member?.findings)
  const filter = watches.length > 1 && (
    <Select
      aria-label={t('watches.filter')}
      data={[{ value: '', label: t('watches.all') }, ...watches.map(({ id, title }) => ({ value: id, label: title }))]}
      value={watchId ?? ''}
      onChange={(id) => navigate({ ...toWatches(memberId, id || undefined), replace: true, resetScroll: false })}
    />
  )
  return (
    <Section title={t('watches.findings')} action={filter}>
      {!list.data && <Pending error={list.error} />}
      {list.data?.length === 0 && <Text c="dimmed">{t('watches.noFindings')}</Text>}
      {!!list.data?.length && (
        <Rows>
          {list.data.map((finding) => (
            <FindingRow key={finding.id} finding={finding} />
          ))}
        </Rows>
      )}
      <ShowMore list={list} />
    </Section>
  )
}

function FindingRow({ finding }: { finding: Finding }) {
  const { summary, state, watch, seenAt, person, snoozedUntil, remark } = finding
  const settled = [
    person && t('watches.settledBy', { name: person.name }),
    snoozedUntil && t('watches.backAt', { time: formatTime(snoozedUntil) }),
    remark && t('watches.remark', { remark }),
  ].filter(Boolean)
  return (
    <li className={classes.finding} data-row tabIndex={-1}>
      <Group justify="space-between" align="flex-start" gap="xs" wrap="nowrap">
        <Text fw={state === 'OPEN' ? 500 : undefined}>{summary}</Text>
        <Badge color={tones[state]}>{t(`watches.state.${state}`)}</Badge>
      </Group>
      <Text size="xs" c="dimmed" mt={2} mb={4}>
        {watch.title} · <Ago time={seenAt} />
        {state !== 'OPEN' && settled.map((words) => ` · ${words}`)}
      </Text>
      <Disclosure label={t('watches.details')} lazy>
        <Stack gap="sm">
          <FindingView finding={finding} />
        </Stack>
      </Disclosure>
    </li>
  )
}
