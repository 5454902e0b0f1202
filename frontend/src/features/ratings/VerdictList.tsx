import { Box, Text } from '@mantine/core'
import {
  IconArrowBackUp,
  IconBulb,
  IconCheck,
  IconFlag,
  IconMessage,
  IconPencil,
  IconThumbDown,
  IconThumbUp,
  IconX,
} from '@tabler/icons-react'
import { t } from 'i18next'
import { AccountName } from '@/ui/AccountName'
import { Ago } from '@/ui/Ago'
import { TextLink } from '@/ui/links'
import classes from './ratings.module.css'
import type { Remark, Verdict } from './verdictFields'

const marks = {
  APPROVED: [IconCheck, 'green'],
  CHANGED: [IconPencil, 'yellow'],
  REJECTED: [IconX, 'red'],
  ACCEPTED: [IconCheck, 'green'],
  RETURNED: [IconArrowBackUp, 'yellow'],
  REOPENED: [IconArrowBackUp, 'yellow'],
  RATED_GOOD: [IconThumbUp, 'green'],
  RATED_BAD: [IconThumbDown, 'red'],
  CHECK_FINE: [IconCheck, 'green'],
  CHECK_OBJECTED: [IconFlag, 'red'],
  CORRECTED: [IconFlag, 'red'],
  ANSWERED: [IconMessage, 'gray'],
  RETROSPECTIVE: [IconBulb, 'gray'],
} as const

/** Who decided what about a member's work, and why. */
export function VerdictList({ verdicts }: { verdicts: (Remark | Verdict)[] }) {
  if (!verdicts.length) return null
  return (
    <ul className={classes.verdicts}>
      {verdicts.map((verdict) => {
        const { id, kind, person, remark, learned, createdAt } = verdict
        const [Picture, tone] = marks[kind]
        return (
          <li key={id}>
            <Picture size={16} color={`var(--mantine-color-${tone}-text)`} />
            <Box miw={0}>
              {'task' in verdict && <Subject verdict={verdict} />}
              <Text size="xs" c="dimmed" lh="1.35rem">
                {t(`ratings.kind.${kind}`)} ·{' '}
                {person && (
                  <>
                    <AccountName account={person} face={false} /> ·{' '}
                  </>
                )}
                <Ago time={createdAt} />
              </Text>
              {remark && <Text className={classes.remark}>{remark}</Text>}
              {learned && (
                <Text size="xs" c="dimmed">
                  {learned}
                </Text>
              )}
            </Box>
          </li>
        )
      })}
    </ul>
  )
}

function Subject({ verdict: { task, subject } }: { verdict: Verdict }) {
  if (!task) return <Text c="dimmed">{t('work.privateTask')}</Text>
  return (
    <Text>
      <TextLink to="/tasks/$taskId" params={{ taskId: task.id }} inherit c="inherit" fw={500}>
        {task.title}
      </TextLink>
      {subject && ` · ${subject}`}
    </Text>
  )
}
