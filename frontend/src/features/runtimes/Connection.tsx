import { Badge, Button, Group, NativeSelect, Text } from '@mantine/core'
import { t } from 'i18next'
import type { Member } from '@/features/members/memberQuery'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { formatTime } from '@/lib/dates'
import { Ago } from '@/ui/Ago'
import { Fact, Facts } from '@/ui/Facts'
import { Notice } from '@/ui/Notice'
import { Panel, Section } from '@/ui/Page'
import type { Runtime } from './runtimeQuery'

const CheckRuntime = graphql(`
  mutation CheckRuntime($memberId: ID!) {
    checkRuntime(memberId: $memberId) {
      id
    }
  }
`)
const SetRuntimeAttempts = graphql(`
  mutation SetRuntimeAttempts($memberId: ID!, $attempts: Int!) {
    setRuntimeAttempts(memberId: $memberId, attempts: $attempts) {
      id
    }
  }
`)

const checkTones = { WAITING: 'gray', ANSWERED: 'green', UNANSWERED: 'red' } as const
const attemptChoices = Array.from({ length: 10 }, (_, index) => String(index + 1))

export function Connection({ member, runtime, manages }: { member: Member; runtime: Runtime; manages: boolean }) {
  const [ask, asking] = useAction(CheckRuntime)
  const [setAttempts] = useAction(SetRuntimeAttempts)
  const { connected, seenAt, lock, keyMaker, keyMadeAt, check, checkedAt, attempts } = runtime
  const memberId = member.id
  const held = member.hold && member.hold.code !== 'NO_RUNTIME'
  // An old answer says nothing of a runtime that has gone silent since.
  const outcome = check === 'ANSWERED' && !connected ? null : check
  const action = manages && (
    <Button variant="default" loading={asking || check === 'WAITING'} onClick={() => ask({ memberId })}>
      {t('runtimes.check')}
    </Button>
  )
  return (
    <Section title={t('runtimes.connection')} action={action}>
      {outcome && checkedAt && (
        <Notice tone={checkTones[outcome]}>{t(`runtimes.checked.${outcome}`, { time: formatTime(checkedAt) })}</Notice>
      )}
      <Panel>
        <Facts>
          <Fact label={t('runtimes.presence')}>
            <Group gap="2px 8px">
              <Badge color={connected ? 'green' : 'gray'}>
                {t(connected ? 'runtimes.connected' : seenAt ? 'runtimes.silent' : 'runtimes.neverSeen')}
              </Badge>
              {seenAt && !connected && (
                <Text span c="dimmed">
                  {t('runtimes.lastSeen')} <Ago time={seenAt} />
                </Text>
              )}
            </Group>
          </Fact>
          <Fact label={t('runtimes.permission')}>
            <Badge color={lock || held ? 'yellow' : 'green'}>
              {t(lock ? 'runtimes.locked' : held ? 'runtimes.held' : 'runtimes.mayWork')}
            </Badge>
          </Fact>
          <Fact label={t('runtimes.key')}>
            {keyMaker
              ? t('runtimes.keyMade', { name: keyMaker.name, time: formatTime(keyMadeAt) })
              : t('runtimes.keyEnded')}
          </Fact>
          <Fact label={t('runtimes.attempts')}>
            <Group gap="2px 8px">
              {manages ? (
                <NativeSelect
                  size="xs"
                  aria-label={t('runtimes.attempts')}
                  data={attemptChoices}
                  value={attempts}
                  onChange={(event) => setAttempts({ memberId, attempts: Number(event.currentTarget.value) })}
                />
              ) : (
                attempts
              )}
              <Text span c="dimmed">
                {t('runtimes.attemptsHint')}
              </Text>
            </Group>
          </Fact>
        </Facts>
      </Panel>
    </Section>
  )
}
