import { Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { AccountName } from '@/ui/AccountName'
import { Fact, Facts } from '@/ui/Facts'
import { CopyField, Example } from './HookSecret'
import { NextRuns } from './NextRuns'
import type { Routine } from './routineQueries'
import { scheduleInput, scheduleValues } from './routineValues'

export function TriggerFacts({ routine: { schedule, onEvent, onWebhook, url, enabled } }: { routine: Routine }) {
  if (onEvent) return <EventFacts event={onEvent} />
  if (onWebhook) return <HookFacts hook={onWebhook} url={url} />
  return (
    schedule && (
      <Facts>
        <Fact label={t('routines.field.trigger')}>{schedule.text}</Fact>
        <Fact label={t(enabled ? 'routines.nextRuns' : 'routines.wouldRun')}>
          <NextRuns schedule={scheduleInput(scheduleValues(schedule))} count={3} />
        </Fact>
      </Facts>
    )
  )
}

function EventFacts({ event }: { event: NonNullable<Routine['onEvent']> }) {
  const filters = [
    ['taskTypes', event.taskTypes.map((type) => t(`tasks.type.${type}`)).join(', ')],
    ['priorities', event.priorities.map((priority) => t(`tasks.priority.${priority}`)).join(', ')],
    ['statuses', event.statuses.map((status) => t(`tasks.status.${status}`)).join(', ')],
    ['titleContains', event.titleContains],
  ] as const
  return (
    <Facts>
      <Fact label={t('routines.whatHappens')}>{t(`routines.event.${event.kind}`)}</Fact>
      {filters.map(
        ([name, words]) =>
          words && (
            <Fact key={name} label={t(`routines.only.${name}`)}>
              {words}
            </Fact>
          ),
      )}
      {event.assignee && (
        <Fact label={t('routines.only.assignee')}>
          <AccountName account={event.assignee} />
        </Fact>
      )}
      <Fact label={t('routines.subtasks')}>{t(event.subtasks ? 'common.yes' : 'common.no')}</Fact>
    </Facts>
  )
}

function HookFacts({ hook, url }: { hook: NonNullable<Routine['onWebhook']>; url: string | null }) {
  const conditions = hook.conditions.map(({ field, inHeader, test, value }) =>
    [t(inHeader ? 'routines.header' : 'routines.bodyField'), field, t(`routines.test.${test}`), value]
      .filter(Boolean)
      .join(' '),
  )
  return (
    <Stack gap="sm">
      <Facts>
        <Fact label={t('routines.field.trigger')}>{t('routines.trigger.WEBHOOK')}</Fact>
        <Fact label={t('routines.proofLabel')}>
          {[t(`routines.proof.${hook.proof}`), hook.header].filter(Boolean).join(' · ')}
        </Fact>
        <Fact label={t('routines.address')}>
          {url ? (
            <CopyField label={t('routines.address')} value={url} bare />
          ) : (
            <Text c="dimmed">{t('routines.hiddenAddress')}</Text>
          )}
        </Fact>
        {conditions.length > 0 && <Fact label={t('routines.conditions')}>{conditions.join('\n')}</Fact>}
        {hook.eventIdField && <Fact label={t('routines.eventIdField')}>{hook.eventIdField}</Fact>}
      </Facts>
      <Example signing={hook} url={url ?? `<${t('routines.address')}>`} secret={`<${t('webhooks.secret')}>`} />
    </Stack>
  )
}
