import { Box, Group, Stack, Text } from '@mantine/core'
import { IconAlertTriangle, IconBan, IconCircleCheck, IconClock, IconHelpCircle, IconSend } from '@tabler/icons-react'
import { t } from 'i18next'
import { CorrectButton } from '@/features/ratings/CorrectButton'
import { VerdictList } from '@/features/ratings/VerdictList'
import { Ago } from '@/ui/Ago'
import { TextLink } from '@/ui/links'
import classes from './approvals.module.css'
import type { Deed, Effect } from './effectFields'
import { isSteering, setsStatus, steeringWords } from './steering'

const marks = {
  WAITING: [IconClock, 'yellow'],
  READY: [IconSend, 'blue'],
  SENDING: [IconSend, 'blue'],
  DONE: [IconCircleCheck, 'green'],
  FAILED: [IconAlertTriangle, 'red'],
  UNKNOWN: [IconHelpCircle, 'yellow'],
  NOT_RUN: [IconBan, 'gray'],
} as const

export function EffectMark({ state }: Pick<Effect, 'state'>) {
  const [Picture, tone] = marks[state]
  return <Picture size={17} color={`var(--mantine-color-${tone}-text)`} />
}

export const EffectTitle = ({ effect }: { effect: Pick<Effect, 'title' | 'summary'> & { tool?: string } }) => (
  <>
    {effect.title}
    {effect.summary && (
      <Text span inherit fw={400}>
        {' '}
        · {isSteering(effect) || setsStatus(effect) ? steeringWords(effect.summary) : effect.summary}
      </Text>
    )}
  </>
)

export function EffectList({ effects }: { effects: (Effect | Deed)[] }) {
  return (
    <ul className={classes.effects}>
      {effects.map((effect) => (
        <li key={effect.id}>
          <EffectMark state={effect.bounce ? 'FAILED' : effect.state} />
          <Stack gap={4} flex={1} miw={0}>
            <Group gap={0} align="flex-start">
              <Box flex="1 1 14rem" miw={0}>
                <Text fw={500}>
                  {effect.canDecide && !effect.onItsOwn ? (
                    <TextLink to="/decisions/$approvalId" params={{ approvalId: effect.id }} inherit c="inherit">
                      <EffectTitle effect={effect} />
                    </TextLink>
                  ) : (
                    <EffectTitle effect={effect} />
                  )}
                </Text>
                <Text size="xs" c="dimmed">
                  {effect.outcome} · <Ago time={effect.sentAt ?? effect.createdAt} />
                  {effect.problem && ` · ${effect.problem}`}
                </Text>
                {effect.bounce && (
                  <Text size="xs" c="red">
                    {effect.bounce}
                  </Text>
                )}
              </Box>
              {'canCorrect' in effect && effect.canCorrect && <CorrectButton effect={effect} />}
            </Group>
            {'objections' in effect && <VerdictList verdicts={effect.objections} />}
          </Stack>
        </li>
      ))}
    </ul>
  )
}

/** What the records say, to hold against what a member reports. */
export function Deeds({ effects }: { effects: Deed[] }) {
  if (!effects.length)
    return (
      <Text size="xs" c="dimmed">
        {t('approvals.noDeeds')}
      </Text>
    )
  return (
    <div className={classes.sheet} data-quiet style={{ flex: 'none' }}>
      <div>
        <Text size="xs" c="dimmed" mb={6}>
          {t('approvals.deeds')}
        </Text>
        <EffectList effects={effects} />
      </div>
    </div>
  )
}
