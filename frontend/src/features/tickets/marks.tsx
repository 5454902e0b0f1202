import { useInterval } from '@mantine/hooks'
import { IconCircleCheckFilled, IconMail, IconMailForward } from '@tabler/icons-react'
import { t } from 'i18next'
import { useState } from 'react'
import { formatSince, formatTime } from '@/lib/dates'
import { Ago } from '@/ui/Ago'
import type { ListedTicket, Stage } from './useTickets'

const stageLooks = {
  NEEDS_ANSWER: [IconMail, 'yellow'],
  ANSWERED: [IconMailForward, 'blue'],
  CLOSED: [IconCircleCheckFilled, 'green'],
} as const

/** It is `named` where no text beside it gives the stage. */
export function StageIcon({ stage, named }: { stage: Stage; named?: boolean }) {
  const [Picture, tone] = stageLooks[stage]
  const name = named ? { role: 'img', title: t(`tickets.stage.${stage}`) } : { 'aria-hidden': true }
  return <Picture size={17} color={`var(--mantine-color-${tone}-text)`} {...name} />
}

type Timed = Pick<ListedTicket, 'stage' | 'waitingSince' | 'answeredAt' | 'createdAt'>

/** The time that matters at a ticket's stage. */
export function StageTime({ ticket: { stage, waitingSince, answeredAt, createdAt } }: { ticket: Timed }) {
  if (stage === 'NEEDS_ANSWER') return <Waiting since={waitingSince ?? createdAt} />
  return (
    <span>
      {t(answeredAt ? 'tickets.answered' : 'tickets.opened')} <Ago time={answeredAt ?? createdAt} />
    </span>
  )
}

function Waiting({ since }: { since: string }) {
  const [now, setNow] = useState(Date.now)
  useInterval(() => setNow(Date.now()), 20_000, { autoInvoke: true })
  const time = formatSince(since, now)
  return (
    <time dateTime={since} title={formatTime(since)}>
      {time ? t('tickets.waiting', { time }) : t('tickets.justCome')}
    </time>
  )
}
