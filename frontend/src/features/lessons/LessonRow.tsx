import { Badge, Group, Menu } from '@mantine/core'
import { t } from 'i18next'
import { useSession } from '@/lib/session'
import { Ago } from '@/ui/Ago'
import { closeDialog, confirmDeletion, openDialog } from '@/ui/dialogs'
import { Detail, Entry } from './Entry'
import { Origin, recordOf, scopeOf } from './LessonFacts'
import type { Lesson } from './lessonFields'
import { LessonForm } from './LessonForm'
import { ProposeForm } from './ProposeForm'
import { useLessonActions } from './useLessonActions'

const tones = { AWAITING_CONFIRMATION: 'yellow', PROVISIONAL: 'blue', CONFIRMED: 'green', REPLACED: 'gray' }

export function LessonRow({ lesson }: { lesson: Lesson }) {
  const { isExample, text, state, doubt, contradicts, confirmations, lastUsedAt, proposedAs, adopted } = lesson
  const actions = useLessonActions(lesson.id)
  const adopts = useSession().can('KNOWLEDGE_MANAGE')
  const waits = state === 'AWAITING_CONFIRMATION'
  const applies = state === 'PROVISIONAL' || state === 'CONFIRMED'
  const change = () =>
    openDialog(t('lessons.change'), <LessonForm lesson={lesson} onSaved={closeDialog} onCancel={closeDialog} />, 'lg')

  const menu = (
    <>
      {state === 'PROVISIONAL' && <Menu.Item onClick={actions.confirm}>{t('lessons.confirm')}</Menu.Item>}
      <Menu.Item onClick={change}>{t('lessons.change')}</Menu.Item>
      {applies && !isExample && !proposedAs && !lesson.customerName && (
        <Menu.Item onClick={() => openDialog(t('lessons.propose'), <ProposeForm lesson={lesson} />)}>
          {t('lessons.propose')}
        </Menu.Item>
      )}
      {adopts && proposedAs && !adopted && (
        <>
          <Menu.Item onClick={actions.adopt}>{t('lessons.adopt')}</Menu.Item>
          <Menu.Item onClick={actions.decline}>{t('lessons.decline')}</Menu.Item>
        </>
      )}
      <Menu.Item c="red" onClick={() => confirmDeletion(text, t('lessons.deleteHint'), actions.remove)}>
        {t('common.delete')}
      </Menu.Item>
    </>
  )
  return (
    <Entry
      title={isExample ? lesson.appliesTo : null}
      text={text}
      formatted={isExample && !waits}
      confirmation={waits && { reason: doubt, busy: actions.busy, onConfirm: actions.confirm }}
      menu={menu}
    >
      <Group gap={6}>
        <Badge color={tones[state]}>{t(`lessons.state.${state}`)}</Badge>
        {proposedAs && <Badge>{adopted ? t(`lessons.adoptedAs.${proposedAs}`) : t('lessons.isProposed')}</Badge>}
        <Detail>{t('lessons.scope', { scope: scopeOf(lesson) })}</Detail>
      </Group>
      <Detail>
        <div>
          <Origin lesson={lesson} />
          {confirmations > 0 && ` · ${t('lessons.borneOut')}: ${t('lessons.times', { count: confirmations })}`}
        </div>
        {!waits && (
          <div>
            {recordOf(lesson)}
            {lastUsedAt && (
              <>
                {' '}
                · {t('lessons.lastUsed')}: <Ago time={lastUsedAt} />
              </>
            )}
          </div>
        )}
        {contradicts && (
          <div>
            {t(waits ? 'lessons.wouldReplace' : 'lessons.replaced')}: {t('lessons.quote', { text: contradicts.text })}
          </div>
        )}
      </Detail>
    </Entry>
  )
}
