import { Badge } from '@mantine/core'
import { t } from 'i18next'
import { oneOf } from '@/lib/address'
import type { ReasonCode, WorkState } from '@/lib/api/graphql'
import { keysOf } from '@/lib/i18n/texts'
import type { Tone } from '@/ui/theme'
import classes from './work.module.css'

const stateTones: Record<WorkState, Tone> = {
  QUEUED: 'gray',
  WORKING: 'blue',
  WAITING_FOR_REPLY: 'yellow',
  WAITING_FOR_APPROVAL: 'yellow',
  DONE: 'green',
  HANDED_OVER: 'gray',
  FAILED: 'red',
  STOPPED: 'gray',
  NOTED: 'gray',
}

/** Waits that a state alone would misname. Only the brake needs a person. */
const waitTones = {
  AWAITING_SUBTASKS: 'gray',
  AWAITING_COLLEAGUE: 'gray',
  CONSULTING: 'gray',
  WAITING_UNTIL: 'gray',
  BRAKE: 'yellow',
} satisfies Partial<Record<ReasonCode, Tone>>

export const waitOf = (code?: ReasonCode | null) => oneOf(keysOf(waitTones), code)

export function toneOf(state: WorkState, code?: ReasonCode | null) {
  const wait = waitOf(code)
  return wait ? waitTones[wait] : stateTones[state]
}

export function StateBadge({ state, code, title }: { state: WorkState; code?: ReasonCode | null; title?: string }) {
  const wait = waitOf(code)
  return (
    <Badge
      component="span"
      color={toneOf(state, code)}
      title={title}
      leftSection={state === 'WORKING' && <span className={classes.pulse} />}
    >
      {wait ? t(`work.wait.${wait}`) : t(`work.state.${state}`)}
    </Badge>
  )
}
