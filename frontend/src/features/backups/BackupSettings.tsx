import { Badge, Button, Code, Text } from '@mantine/core'
import { IconDatabase } from '@tabler/icons-react'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { formatTime } from '@/lib/dates'
import { formatSize } from '@/lib/size'
import { Fact, Facts } from '@/ui/Facts'
import { Notice } from '@/ui/Notice'
import { Panel, Section } from '@/ui/Page'
import { Row, RowFacts, Rows, RowText } from '@/ui/Rows'
import { Pending } from '@/ui/states'
import { AfterRestore } from './AfterRestore'
import { BackupForm } from './BackupForm'
import { BackupsQuery, type Backups } from './backupsQuery'

const BackUpNow = graphql(`
  mutation BackUpNow {
    backUpNow {
      id
    }
  }
`)

const tones = { WAITING: 'yellow', RUNNING: 'blue', DONE: 'green', FAILED: 'red' }
const breaking = { overflowWrap: 'anywhere' } as const

export function BackupSettings() {
  const [{ data, error }] = useQuery({ query: BackupsQuery, requestPolicy: 'network-only' })
  const [backUp, asking] = useAction(BackUpNow)
  if (!data) return <Pending error={error} />
  const { runs, restore, keyFile, keyFingerprint } = data.backups
  const underWay = runs.some(({ state }) => state === 'WAITING' || state === 'RUNNING')
  const now = (
    <Button variant="default" loading={asking || underWay} onClick={() => backUp({})}>
      {t('backups.now')}
    </Button>
  )
  const howToRestore = (
    <>
      {t('backups.runsHint')} <Code style={{ whiteSpace: 'nowrap' }}>{t('backups.command')}</Code>
    </>
  )
  return (
    <>
      {restore && <AfterRestore restore={restore} aiEnabled={data.settings.aiEnabled} />}
      <Section title={t('settings.sections.backups')} hint={t('backups.hint')} action={now}>
        <Standing backups={data.backups} />
        <Panel>
          <BackupForm backups={data.backups} />
        </Panel>
      </Section>
      <Section title={t('backups.key')} hint={t('backups.keyHint')}>
        <Panel>
          <Facts>
            <Fact label={t('backups.keyPlace')}>{keyFile ?? 'TENURE_SECRET_KEY'}</Fact>
            <Fact label={t('backups.fingerprint')}>{keyFingerprint}</Fact>
          </Facts>
        </Panel>
      </Section>
      {runs.length > 0 && (
        <Section title={t('backups.runs')} hint={howToRestore}>
          <Rows>
            {runs.map(({ id, nightly, state, createdAt, file, bytes, reason }) => (
              <Row key={id}>
                <IconDatabase size={17} color="var(--mantine-color-dimmed)" />
                <RowText
                  title={`${formatTime(createdAt)} · ${t(`backups.kind.${nightly ? 'nightly' : 'manual'}`)}`}
                  detail={<span style={breaking}>{file ?? reason}</span>}
                />
                <RowFacts>
                  {bytes !== null && <span>{formatSize(bytes)}</span>}
                  <Badge color={tones[state]}>{t(`backups.state.${state}`)}</Badge>
                </RowFacts>
              </Row>
            ))}
          </Rows>
        </Section>
      )}
    </>
  )
}

function Standing({ backups: { runs, nextAt } }: { backups: Backups }) {
  const done = runs.find(({ state }) => state === 'DONE')
  const ended = runs.find(({ state }) => state === 'DONE' || state === 'FAILED')
  const failed = ended?.state === 'FAILED' ? ended : undefined
  return (
    <Notice tone={failed ? 'red' : done && nextAt ? 'green' : 'yellow'}>
      {failed && (
        <>
          <Text fw={600}>{t('backups.failed', { time: formatTime(failed.createdAt) })}</Text>
          <Text style={breaking}>{failed.reason}</Text>
        </>
      )}
      {done ? t('backups.last', { time: formatTime(done.createdAt) }) : t('backups.none')}{' '}
      {nextAt ? t('backups.next', { time: formatTime(nextAt) }) : t('backups.off')}
    </Notice>
  )
}
