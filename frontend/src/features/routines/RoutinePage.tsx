import { Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { useJobProfiles } from '@/features/members/useJobProfiles'
import { formatTime } from '@/lib/dates'
import { useSession } from '@/lib/session'
import { AccountName } from '@/ui/AccountName'
import { Disclosure } from '@/ui/Disclosure'
import { Fact, Facts } from '@/ui/Facts'
import { BackLink, ButtonLink, TextLink } from '@/ui/links'
import { Markdown } from '@/ui/Markdown'
import { Notice } from '@/ui/Notice'
import { Page, Panel, Section } from '@/ui/Page'
import { Missing, Pending } from '@/ui/states'
import { Firings } from './Firings'
import { RoutineActions } from './RoutineActions'
import { useRoutine, type Routine } from './routineQueries'
import { TriggerFacts } from './TriggerFacts'

export function RoutinePage() {
  const { routine, error } = useRoutine()
  if (!routine) return routine === null && !error ? <Missing /> : <Pending error={error} />
  return (
    <Page
      title={routine.name}
      width="narrow"
      back={<BackLink to="/routines">{t('routines.title')}</BackLink>}
      actions={routine.canEdit && <RoutineActions routine={routine} />}
    >
      <Standing routine={routine} />
      <Section title={t('routines.when')}>
        <Panel>
          <TriggerFacts routine={routine} />
        </Panel>
      </Section>
      <Section title={t('routines.theTask')}>
        <Panel>
          <TaskFacts routine={routine} />
        </Panel>
      </Section>
      <Firings routineId={routine.id} />
    </Page>
  )
}

/** Why it does not run, or soon will not. */
function Standing({ routine }: { routine: Routine }) {
  const { can, viewer } = useSession()
  const { trouble, obstacle, failures, enabled, canEdit, member, profileKey, owner } = routine
  const takeOver = canEdit && !enabled && owner.id !== viewer.id && t('routines.becomesYours')
  const hire = profileKey && !member && can('TEAM_MANAGE') && (
    <ButtonLink to="/team/hire" search={{ profile: profileKey }} variant="default" size="xs">
      {t('routines.hire')}
    </ButtonLink>
  )
  if (trouble)
    return (
      <Notice tone="red" action={hire}>
        {t('routines.stoppedNotice', { time: formatTime(trouble.since) })} {obstacle ?? trouble.detail} {takeOver}
      </Notice>
    )
  if (obstacle) return <Notice action={hire}>{obstacle}</Notice>
  if (!enabled)
    return (
      <Notice tone="gray">
        {t(canEdit ? 'routines.offNotice' : 'routines.isOff')} {takeOver}
      </Notice>
    )
  return failures > 0 && <Notice>{t('routines.failures', { count: failures })}</Notice>
}

function dueWords(days: number | null) {
  if (days === null) return t('routines.noDueDate')
  return days ? t('routines.dueAfter', { count: days }) : t('routines.dueSameDay')
}

function TaskFacts({ routine: { task, member, profileKey, owner } }: { routine: Routine }) {
  const profile = useJobProfiles().profiles?.find(({ key }) => key === profileKey)
  return (
    <Stack gap="sm">
      <Facts>
        <Fact label={t('tasks.field.title')}>
          {task.title}
          <Text size="xs" c="dimmed">
            {t(`tasks.type.${task.type}`)} · {t('tasks.field.priority')}: {t(`tasks.priority.${task.priority}`)}
          </Text>
        </Fact>
        <Fact label={t('routines.field.member')}>
          {member ? (
            <TextLink to="/team/$memberId" params={{ memberId: member.id }} c="inherit">
              <AccountName account={member.account} />
            </TextLink>
          ) : (
            t('routines.nobody')
          )}
          {profile && (
            <Text size="xs" c="dimmed">
              {t('routines.anyOfProfile', { title: profile.title })}
            </Text>
          )}
        </Fact>
        <Fact label={t('routines.due')}>{dueWords(task.dueInDays)}</Fact>
        <Fact label={t('routines.field.reportTo')}>
          {task.reportTo === 'SUPERVISOR' ? t('routines.reportTo.SUPERVISOR') : <AccountName account={owner} />}
        </Fact>
        <Fact label={t('routines.field.owner')}>
          <AccountName account={owner} />
        </Fact>
      </Facts>
      {task.description && (
        <Disclosure label={t('tasks.field.description')} lazy>
          <Markdown text={task.description} />
        </Disclosure>
      )}
    </Stack>
  )
}
