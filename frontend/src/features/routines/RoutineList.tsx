import { Badge, Button } from '@mantine/core'
import { IconBolt, IconClock, IconPlus, IconRepeat, IconWebhook } from '@tabler/icons-react'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { AccountFields, useSession } from '@/lib/session'
import { AccountName } from '@/ui/AccountName'
import { ButtonLink } from '@/ui/links'
import { Page, Section } from '@/ui/Page'
import { LinkRow, Row, RowFacts, Rows, RowText } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'
import { useMayAddRoutines } from './routineQueries'
import { formatRun } from './times'

const Routines = graphql(
  `
    query Routines($brandId: ID!) {
      routines(brandId: $brandId) {
        id
        name
        enabled
        trigger
        obstacle
        failures
        nextRunAt
        owner {
          id
        }
        trouble {
          detail
        }
        schedule {
          text
          timeZone
        }
        onEvent {
          kind
        }
        member {
          id
          account {
            ...AccountFields
          }
        }
      }
      routineTemplates {
        key
        name
        summary
      }
    }
  `,
  [AccountFields],
)
const AddFromTemplate = graphql(`
  mutation AddRoutineFromTemplate($brandId: ID!, $key: String!) {
    addRoutineFromTemplate(brandId: $brandId, key: $key) {
      id
    }
  }
`)

type Listed = ResultOf<typeof Routines>['routines'][number]
type Template = ResultOf<typeof Routines>['routineTemplates'][number]

const icons = { SCHEDULE: IconClock, EVENT: IconBolt, WEBHOOK: IconWebhook }

export function RoutineList() {
  const mayAdd = useMayAddRoutines()
  const [{ data, error }] = useQuery({ query: Routines, variables: { brandId: useSession().brand.id } })
  const { viewer } = useSession()
  // Everyone with an assistant has a briefing of their own.
  const isUsed = ({ key, name }: Template) =>
    data?.routines.some(
      (routine) => routine.name === name && (key !== 'daily_briefing' || routine.owner.id === viewer.id),
    )
  const unused = data?.routineTemplates.filter((template) => !isUsed(template))
  const add = mayAdd && (
    <ButtonLink to="/routines/new" leftSection={<IconPlus size={16} />}>
      {t('routines.new')}
    </ButtonLink>
  )
  return (
    <Page title={t('routines.title')} actions={add}>
      {!data && <Pending error={error} />}
      {data?.routines.length === 0 && (
        <Empty icon={IconRepeat} title={t('routines.empty')} hint={t('routines.emptyHint')} />
      )}
      {!!data?.routines.length && (
        <Rows>
          {data.routines.map((routine) => (
            <RoutineRow key={routine.id} routine={routine} />
          ))}
        </Rows>
      )}
      {mayAdd && !!unused?.length && (
        <Section title={t('routines.templates')} hint={t('routines.templatesHint')}>
          <Rows>
            {unused.map((template) => (
              <TemplateRow key={template.key} template={template} />
            ))}
          </Rows>
        </Section>
      )}
    </Page>
  )
}

function RoutineRow({ routine }: { routine: Listed }) {
  const { id, name, enabled, trigger, schedule, onEvent, member, nextRunAt, trouble, obstacle } = routine
  const Picture = icons[trigger]
  const detail = (
    <>
      {schedule?.text ?? (onEvent ? t(`routines.event.${onEvent.kind}`) : t('routines.trigger.WEBHOOK'))}
      <div style={{ color: 'var(--mantine-color-red-text)' }}>{trouble?.detail ?? (enabled && obstacle)}</div>
    </>
  )
  return (
    <LinkRow to="/routines/$routineId" params={{ routineId: id }}>
      <Picture size={20} color="var(--mantine-color-dimmed)" />
      <RowText title={name} detail={detail} />
      <RowFacts>
        {schedule && nextRunAt && <span>{t('routines.next', { time: formatRun(nextRunAt, schedule.timeZone) })}</span>}
        {member && <AccountName account={member.account} />}
        <StateBadge routine={routine} />
      </RowFacts>
    </LinkRow>
  )
}

function StateBadge({ routine: { enabled, trouble, obstacle, failures } }: { routine: Listed }) {
  if (trouble) return <Badge color="red">{t('routines.stopped')}</Badge>
  if (!enabled) return <Badge color="gray">{t('routines.off')}</Badge>
  if (obstacle) return <Badge color="red">{t('routines.blocked')}</Badge>
  if (failures) return <Badge color="yellow">{t('routines.lastFailed')}</Badge>
  return <Badge color="green">{t('routines.on')}</Badge>
}

function TemplateRow({ template: { key, name, summary } }: { template: Template }) {
  const brandId = useSession().brand.id
  const navigate = useNavigate()
  const [add, adding] = useAction(AddFromTemplate)

  async function addAndOpen() {
    const added = await add({ brandId, key })
    if (added) await navigate({ to: '/routines/$routineId', params: { routineId: added.addRoutineFromTemplate.id } })
  }

  return (
    <Row>
      <RowText title={name} detail={summary} />
      <Button variant="default" aria-label={t('routines.addNamed', { name })} loading={adding} onClick={addAndOpen}>
        {t('routines.add')}
      </Button>
    </Row>
  )
}
