import { Button, Group, Menu } from '@mantine/core'
import { IconCheck, IconChevronDown, IconEye, IconX, IconZzz } from '@tabler/icons-react'
import { t } from 'i18next'
import { useState, type MouseEvent } from 'react'
import { keepRowFocus } from '@/features/decisions/keepRowFocus'
import { ReasonForm } from '@/features/ratings/ReasonForm'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'
import type { Finding } from './watchFields'

const SettleFinding = graphql(`
  mutation SettleFinding($id: ID!, $state: FindingState!, $until: Time, $reason: String) {
    settleFinding(id: $id, state: $state, until: $until, reason: $reason) {
      id
    }
  }
`)

const snoozeDays = [1, 3, 7, 30]
const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString()

export function FindingActions({ finding: { id, state }, onSettled }: { finding: Finding; onSettled?: () => void }) {
  const [save, busy] = useAction(SettleFinding)
  const [objecting, setObjecting] = useState(false)

  async function settle(
    to: Finding['state'],
    more?: { until?: string; reason?: string },
    form?: Parameters<typeof save>[1],
  ) {
    if (busy || !(await save({ id, state: to, ...more }, form))) return
    announce(t(`watches.became.${to}`))
    setObjecting(false)
    onSettled?.()
  }

  // The second half of a double click may land on the decision that comes next.
  const settleAs = (to: Finding['state']) => (event: MouseEvent) => event.detail > 1 || settle(to)

  function stopObjecting() {
    keepRowFocus()
    setObjecting(false)
  }

  if (objecting)
    return (
      <ReasonForm
        label={t('watches.whyIrrelevant')}
        hint={t('watches.whyIrrelevantHint')}
        submitLabel={t('watches.markIrrelevant')}
        onSubmit={(reason, form) => settle('IRRELEVANT', { reason }, form)}
        onClose={stopObjecting}
      />
    )
  return (
    <Group gap="xs">
      {state === 'OPEN' ? (
        <Button leftSection={<IconEye size={16} />} loading={busy} onClick={settleAs('ACKNOWLEDGED')} data-key="a">
          {t('watches.acknowledge')}
        </Button>
      ) : (
        <Button variant="default" loading={busy} onClick={settleAs('OPEN')}>
          {t('watches.reopen')}
        </Button>
      )}
      {state !== 'RESOLVED' && state !== 'IRRELEVANT' && (
        <>
          <Button variant="default" leftSection={<IconCheck size={16} />} onClick={settleAs('RESOLVED')}>
            {t('watches.resolve')}
          </Button>
          <Menu position="bottom-start">
            <Menu.Target>
              <Button
                variant="default"
                leftSection={<IconZzz size={16} />}
                rightSection={<IconChevronDown size={14} />}
              >
                {t('watches.snooze')}
              </Button>
            </Menu.Target>
            <Menu.Dropdown>
              {snoozeDays.map((count) => (
                <Menu.Item key={count} onClick={() => settle('SNOOZED', { until: inDays(count) })}>
                  {t('watches.forDays', { count })}
                </Menu.Item>
              ))}
            </Menu.Dropdown>
          </Menu>
          <Button variant="default" leftSection={<IconX size={16} />} onClick={() => setObjecting(true)} data-key="r">
            {t('watches.state.IRRELEVANT')}
          </Button>
        </>
      )}
    </Group>
  )
}
