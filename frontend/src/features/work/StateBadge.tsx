import { Badge } from '@mantine/core'
import { t } from 'i18next'
import type { WorkState } from '@/lib/api/graphql'
import type { Tone } from '@/ui/theme'
import classes from './work.module.css'

export const stateTones: Record<WorkState, Tone> = {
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

export function StateBadge({ state, title }: { state: WorkState; title?: string }) {
  return (
    <Badge
      color={stateTones[state]}
      title={title}
      leftSection={state === 'WORKING' && <span className={classes.pulse} />}
    >
      {t(`work.state.${state}`)}
    </Badge>
  )
}
