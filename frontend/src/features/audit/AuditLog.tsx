import { Group, Stack, Switch, Text } from '@mantine/core'
import { IconHistory } from '@tabler/icons-react'
import { useNavigate, useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { ColleaguePicker } from '@/features/people/ColleaguePicker'
import { useColleagues } from '@/features/people/useColleagues'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { formatTime } from '@/lib/dates'
import { AccountFields, useSession } from '@/lib/session'
import { AccountName, AiBadge } from '@/ui/AccountName'
import { Disclosure } from '@/ui/Disclosure'
import { ButtonLink, TextLink } from '@/ui/links'
import { Section } from '@/ui/Page'
import { Row, Rows, ShowMore } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'
import { actionWords, fieldWords, subjectWords, valueWords } from './wording'

const Log = graphql(
  `
    query AuditLog($brandId: ID, $subjectId: ID, $actorId: ID, $aiOnly: Boolean, $after: String) {
      auditLog(brandId: $brandId, subjectId: $subjectId, actorId: $actorId, aiOnly: $aiOnly, after: $after) {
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

export function AuditLog({ scope }: { scope: 'audit' | 'installation-log' }) {
  const search = useSearch({ from: '/shell/settings/{-$section}' })
  const navigate = useNavigate()
  const colleagues = useColleagues()
  const { brand } = useSession()
  const ofBrand = scope === 'audit'
  const variables = {
    brandId: ofBrand ? brand.id : null,
    subjectId: search.subject,
    actorId: search.actor,
    aiOnly: !!search.by,
  }
  const list = usePaged(Log, variables, (data) => data.auditLog)
  const filter = (change: typeof search) => navigate({ to: '.', search: { ...search, ...change } })

  return (
    <Section title={t(`settings.sections.${scope}`)} hint={t(ofBrand ? 'audit.hint' : 'audit.installationHint')}>
      <Group>
        <ColleaguePicker
          w={210}
          aria-label={t('audit.actor')}
          placeholder={t('audit.anyone')}
          optional
          colleagues={colleagues.all}
          chosen={colleagues.find(search.actor)?.account}
          onChoose={(id) => filter({ actor: id ?? undefined })}
        />
        {ofBrand && (
          <Switch
            label={t('audit.aiOnly')}
            checked={!!search.by}
            onChange={() => filter({ by: search.by ? undefined : 'ai' })}
          />
        )}
        {(search.subject || search.actor || search.by) && (
          <ButtonLink to="." search={{}} variant="subtle" size="xs">
            {t('audit.clear')}
          </ButtonLink>
        )}
      </Group>
      {!list.data && <Pending error={list.error} />}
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

function Event({ event }: { event: ResultOf<typeof Log>['auditLog']['nodes'][number] }) {
  const { actor, byAI, action, subjectId, subjectName, changes, createdAt } = event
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
            {subjectName === null ? t('work.privateTask') : subjectWords(action, subjectName)}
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
          {actor ? <AccountName account={{ ...actor, isAI: byAI }} face={false} /> : t('tasks.system')} ·{' '}
          {formatTime(createdAt)}
        </Text>
      </Stack>
    </Row>
  )
}
