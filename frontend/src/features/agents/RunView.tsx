import { Group, Loader, Stack, Text } from '@mantine/core'
import { IconCheck, IconSparkles, IconX } from '@tabler/icons-react'
import { t } from 'i18next'
import { keysOf } from '@/lib/i18n/texts'
import { Ago } from '@/ui/Ago'
import { useMoney } from '@/ui/amounts'
import { Markdown } from '@/ui/Markdown'
import { Notice } from '@/ui/Notice'
import { ActionView } from './ActionView'
import classes from './agents.module.css'
import type { Run } from './runFields'
import { agents } from './texts'

/** One message, with the steps that the agent took for it and its answer. */
export function RunView({ run, agentName }: { run: Run; agentName: string }) {
  const money = useMoney()
  const { message, steps, answer, state, since, cost } = run
  return (
    <article className={classes.run}>
      <Text className={classes.message}>{message}</Text>
      <Stack gap="xs">
        <Group gap={6}>
          <IconSparkles size={16} />
          <Text fw={600}>{agentName}</Text>
          <Text size="xs" c="dimmed">
            <Ago time={since} />
            {Number(cost) > 0 && ` · ${money(cost)}`}
          </Text>
        </Group>
        {steps.map((step) =>
          step.action ? (
            <ActionView key={step.id} action={step.action} agentName={agentName} />
          ) : (
            <StepLine key={step.id} step={step} />
          ),
        )}
        {answer && <Markdown text={answer} />}
        {state === 'DONE' && !answer && <Text c="dimmed">{t('agents.noAnswer')}</Text>}
        <Standing run={run} />
      </Stack>
    </article>
  )
}

function StepLine({ step: { tool, detail, failed } }: { step: Run['steps'][number] }) {
  const known = keysOf(agents.step).find((name) => name === tool)
  const Mark = failed ? IconX : IconCheck
  return (
    <div className={classes.step}>
      <Mark size={14} />
      <span>
        {known ? t(`agents.step.${known}`) : tool}
        {detail && `: ${detail}`}
        {failed && ` · ${t('agents.stepFailed')}`}
      </span>
    </div>
  )
}

/** Why there is no answer yet, or none at all. An action that waits says so itself. */
function Standing({ run: { state, reason } }: { run: Run }) {
  if (reason?.code === 'AWAITING_APPROVAL' || reason?.code === 'OUTCOME_UNKNOWN' || state === 'DONE') return null
  if (reason && reason.code !== 'APPROVED') {
    if (state === 'STOPPED') return <Text c="dimmed">{reason.text}</Text>
    return <Notice tone={state === 'FAILED' ? 'red' : 'yellow'}>{reason.text}</Notice>
  }
  return (
    <Group gap={8} c="dimmed">
      <Loader type="dots" size={16} color="gray" aria-hidden />
      {t('agents.working')}
    </Group>
  )
}
