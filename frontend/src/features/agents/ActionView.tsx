import { Badge, Group, Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import type { ReactNode } from 'react'
import approvals from '@/features/approvals/approvals.module.css'
import { formatSum } from '@/features/approvals/formatSum'
import { Sheet, Values } from '@/features/approvals/Sheet'
import { TextLink } from '@/ui/links'
import { Notice } from '@/ui/Notice'
import { ActionOutcome, ActionVerdict } from './ActionVerdict'
import type { Action } from './agentFields'
import { shownFields } from './shownFields'

const tones = {
  WAITING: 'yellow',
  READY: 'blue',
  SENDING: 'blue',
  DONE: 'green',
  UNCONFIRMED: 'green',
  FAILED: 'red',
  UNKNOWN: 'yellow',
  NOT_RUN: 'gray',
  REJECTED: 'gray',
} as const

function standingOf({ state, approval }: Action) {
  if (approval === 'REJECTED') return approval
  return state === 'DONE' && !approval ? 'UNCONFIRMED' : state
}

interface ActionProps {
  action: Action
  agentName: string
  /** Stands at the end of the row of buttons. */
  aside?: ReactNode
}

/** A change that an agent made or wants to make, field by field. While it waits, it is decided in place. */
export function ActionView({ action, agentName, aside }: ActionProps) {
  const { title, tool, amount, state, problem, rationale, reasons, task } = action
  const standing = standingOf(action)
  const waits = state === 'WAITING'
  const marks = (
    <Group gap="xs">
      {amount && <Text fw={600}>{formatSum(amount)}</Text>}
      <Badge color={tones[standing]}>{t(`agents.standing.${standing}`)}</Badge>
    </Group>
  )
  return (
    <div role="group" aria-label={title}>
      <Sheet title={title} detail={tool} aside={marks} quiet={!waits && state !== 'UNKNOWN'}>
        <Values fields={shownFields(action)} />
        {waits && (
          <Stack gap="sm">
            {rationale && (
              <div>
                <Text size="xs" c="dimmed">
                  {t('approvals.rationale', { name: agentName })}
                </Text>
                <Text className={approvals.text}>{rationale}</Text>
              </div>
            )}
            {reasons.map(({ code, text }) => code !== 'CONFIRMATION' && <Notice key={code}>{text}</Notice>)}
            <ActionVerdict action={action} aside={aside} />
          </Stack>
        )}
        {state === 'UNKNOWN' && <ActionOutcome action={action} aside={aside} />}
        {problem && state !== 'UNKNOWN' && state !== 'DONE' && <Text c="dimmed">{problem}</Text>}
        {task && state === 'DONE' && (
          <div>
            <TextLink to="/tasks/$taskId" params={{ taskId: task.id }}>
              {t('agents.openTask')}
            </TextLink>
          </div>
        )}
      </Sheet>
    </div>
  )
}
