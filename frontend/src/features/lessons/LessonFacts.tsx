import { Text } from '@mantine/core'
import { t } from 'i18next'
import { AccountName } from '@/ui/AccountName'
import { Ago } from '@/ui/Ago'
import { Fact, Facts } from '@/ui/Facts'
import { TextLink } from '@/ui/links'
import type { Lesson } from './lessonFields'

/** Where a lesson applies, in words. An example's `appliesTo` is its title. */
export function scopeOf({ isExample, appliesTo, taskType, customerName }: Lesson) {
  const kind = (!isExample && appliesTo) || (taskType && t(`tasks.type.${taskType}`)) || t('lessons.anyTask')
  return customerName ? `${kind} · ${t('lessons.onlyFor', { name: customerName })}` : kind
}

export function recordOf({ since: { tasks, approving, objections } }: Lesson) {
  if (!tasks) return t('lessons.unused')
  return [
    t('lessons.usedIn', { count: tasks }),
    t('lessons.approving', { count: approving }),
    t('lessons.objections', { count: objections }),
  ].join(', ')
}

export function Origin({ lesson: { origin, createdAt } }: { lesson: Lesson }) {
  return (
    <>
      {origin ? t(`ratings.kind.${origin.kind}`) : t('lessons.taught')} ·{' '}
      {origin?.person && (
        <>
          <AccountName account={origin.person} face={false} /> ·{' '}
        </>
      )}
      {origin?.task && (
        <>
          <TextLink to="/tasks/$taskId" params={{ taskId: origin.task.id }} inherit c="inherit" underline="always">
            {origin.task.title}
          </TextLink>{' '}
          ·{' '}
        </>
      )}
      <Ago time={createdAt} />
    </>
  )
}

/** What someone who decides on a lesson needs to know. */
export function LessonFacts({ lesson }: { lesson: Lesson }) {
  const { state, origin, contradicts, confirmations, lastUsedAt } = lesson
  const waits = state === 'AWAITING_CONFIRMATION'
  return (
    <Facts>
      <Fact label={t('lessons.appliesTo')}>{scopeOf(lesson)}</Fact>
      <Fact label={t('lessons.origin')}>
        <Origin lesson={lesson} />
        {origin?.remark && <Text c="dimmed">{t('lessons.quote', { text: origin.remark })}</Text>}
      </Fact>
      {contradicts && <Fact label={t(waits ? 'lessons.wouldReplace' : 'lessons.replaced')}>{contradicts.text}</Fact>}
      {confirmations > 0 && <Fact label={t('lessons.borneOut')}>{t('lessons.times', { count: confirmations })}</Fact>}
      {!waits && <Fact label={t('lessons.since')}>{recordOf(lesson)}</Fact>}
      {lastUsedAt && (
        <Fact label={t('lessons.lastUsed')}>
          <Ago time={lastUsedAt} />
        </Fact>
      )}
    </Facts>
  )
}
