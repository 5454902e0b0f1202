import { Badge, Stack } from '@mantine/core'
import { useInterval } from '@mantine/hooks'
import { IconServer } from '@tabler/icons-react'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { formatTime } from '@/lib/dates'
import { locale } from '@/lib/i18n/language'
import { formatSize } from '@/lib/size'
import { Fact, Facts } from '@/ui/Facts'
import { Notice } from '@/ui/Notice'
import { Panel, Section } from '@/ui/Page'
import { Row, RowFacts, Rows, RowText } from '@/ui/Rows'
import { Pending } from '@/ui/states'
import { LocalLinks } from './LocalLinks'
import { isUnencrypted } from './reach'
import { SystemQuery, type System } from './systemQuery'

const patienceSeconds = 60

export function SystemPage() {
  const [{ data, error }, read] = useQuery({ query: SystemQuery, requestPolicy: 'network-only' })
  // A process that dies sends no signal.
  useInterval(() => document.hidden || read(), 3000, { autoInvoke: true })
  if (!data) return <Pending error={error} />
  const { system } = data
  return (
    <>
      <Section title={t('system.processes')} hint={t('system.processesHint')}>
        {error ? <Notice tone="red">{t('system.stale')}</Notice> : <Health system={system} />}
        {new Set(system.processes.map(({ version }) => version)).size > 1 && <Notice>{t('system.mixed')}</Notice>}
        {system.processes.length > 0 && (
          <Rows>
            {system.processes.map((process) => (
              <ProcessRow key={process.id} process={process} />
            ))}
          </Rows>
        )}
      </Section>
      <Section title={t('system.work')}>
        <Panel>
          <Facts>
            {(['working', 'queued', 'waitingForPeople', 'jobs'] as const).map((name) => (
              <Fact key={name} label={t(`system.backlog.${name}`)}>
                {system.backlog[name].toLocaleString(locale())}
              </Fact>
            ))}
          </Facts>
        </Panel>
      </Section>
      <Section title={t('system.installation')}>
        <Stack gap="sm">
          <LocalLinks address={system.origin} use="all" />
          {isUnencrypted(system.origin) && <Notice>{t('system.unencrypted')}</Notice>}
          <Panel>
            <Facts>
              <Fact label={t('system.address')}>{system.origin}</Fact>
              <Fact label={t('system.version')}>{system.version}</Fact>
              <Fact label={t('system.database')}>
                {t('system.postgres', { version: system.database.version, size: formatSize(system.database.bytes) })}
              </Fact>
            </Facts>
          </Panel>
        </Stack>
      </Section>
    </>
  )
}

function Health({ system: { redisAnswers, workers, backlog } }: { system: System }) {
  if (!redisAnswers) return <Notice tone="red">{t('system.noRedis')}</Notice>
  if (workers === 0)
    return (
      <Notice tone="red">
        {t('system.noWorker')} {t('system.startWorker')}
      </Notice>
    )
  if (backlog.unattendedFor >= patienceSeconds)
    return <Notice>{t('system.behind', { count: Math.floor(backlog.unattendedFor / 60) })}</Notice>
  return <Notice tone="green">{t('system.alive', { count: workers })}</Notice>
}

function ProcessRow({ process }: { process: System['processes'][number] }) {
  const { host, pid, version, startedAt, serves, works, stopping, sessions, places } = process
  const role = works ? (serves ? 'both' : 'worker') : 'server'
  return (
    <Row>
      <IconServer size={20} color="var(--mantine-color-dimmed)" />
      <RowText
        title={t(`system.roles.${role}`)}
        detail={t('system.whereabouts', { host, pid, version, time: formatTime(startedAt) })}
      />
      <RowFacts>
        {works && <span>{t('system.sessions', { sessions, places })}</span>}
        <Badge color={stopping ? 'yellow' : 'green'}>{t(stopping ? 'system.stopping' : 'system.running')}</Badge>
      </RowFacts>
    </Row>
  )
}
