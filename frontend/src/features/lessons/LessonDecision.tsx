import { Button, Group, Text } from '@mantine/core'
import { IconCheck, IconPencil, IconX } from '@tabler/icons-react'
import { t } from 'i18next'
import { useState, type MouseEvent } from 'react'
import { keepRowFocus } from '@/features/decisions/keepRowFocus'
import { useSession } from '@/lib/session'
import { Notice } from '@/ui/Notice'
import { LessonFacts } from './LessonFacts'
import type { Lesson } from './lessonFields'
import { LessonForm } from './LessonForm'
import { useLessonActions } from './useLessonActions'

interface LessonDecisionProps {
  lesson: Lesson
  /** It is proposed for everyone, rather than awaiting confirmation. */
  team?: boolean
  onSettled?: () => void
}

/** The second half of a double click may land on the decision that comes next. */
const once = (action: () => unknown) => (event: MouseEvent) => event.detail > 1 || action()

export function LessonDecision({ lesson, team, onSettled }: LessonDecisionProps) {
  const allowed = useSession().can(team ? 'KNOWLEDGE_MANAGE' : 'TEAM_MANAGE')
  const actions = useLessonActions(lesson.id, onSettled)
  const [editing, setEditing] = useState(false)
  const { doubt, proposedAs, proposer } = lesson

  function stopEditing() {
    keepRowFocus()
    setEditing(false)
  }

  return (
    <>
      {!team && doubt && <Notice>{doubt}</Notice>}
      {team && proposedAs && (
        <Notice tone="gray">
          {proposer && `${t('lessons.proposedBy', { name: proposer.name })} `}
          {t(`lessons.kindHint.${proposedAs}`)}
        </Notice>
      )}
      <LessonFacts lesson={lesson} />
      {!allowed && <Text c="dimmed">{t('lessons.cannotSettle')}</Text>}
      {editing && <LessonForm lesson={lesson} onSaved={onSettled ?? stopEditing} onCancel={stopEditing} />}
      {allowed && !editing && (
        <Group gap="xs">
          <Button
            leftSection={<IconCheck size={16} />}
            loading={actions.busy}
            onClick={once(team ? actions.adopt : actions.confirm)}
            data-key="a"
          >
            {t(team ? 'lessons.adopt' : 'lessons.confirm')}
          </Button>
          {!team && (
            <Button
              variant="default"
              leftSection={<IconPencil size={16} />}
              onClick={() => setEditing(true)}
              data-key="e"
            >
              {t('lessons.change')}
            </Button>
          )}
          <Button
            variant="default"
            leftSection={<IconX size={16} />}
            onClick={once(() => actions.busy || (team ? actions.decline() : actions.remove()))}
            data-key="r"
          >
            {t(team ? 'lessons.decline' : 'common.discard')}
          </Button>
        </Group>
      )}
    </>
  )
}
