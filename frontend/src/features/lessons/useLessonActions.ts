import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'

const ConfirmLesson = graphql(`
  mutation ConfirmLesson($id: ID!) {
    confirmLesson(id: $id) {
      id
    }
  }
`)
const DeleteLesson = graphql(`
  mutation DeleteLesson($id: ID!) {
    deleteLesson(id: $id)
  }
`)
const AdoptTeamLesson = graphql(`
  mutation AdoptTeamLesson($id: ID!) {
    adoptTeamLesson(id: $id) {
      id
    }
  }
`)
const DeclineTeamLesson = graphql(`
  mutation DeclineTeamLesson($id: ID!) {
    declineTeamLesson(id: $id) {
      id
    }
  }
`)

/** The ways to settle a lesson. Each says what it did. */
export function useLessonActions(id: string, onDone?: () => void) {
  const [confirm, confirming] = useAction(ConfirmLesson)
  const [remove, removing] = useAction(DeleteLesson)
  const [adopt, adopting] = useAction(AdoptTeamLesson)
  const [decline, declining] = useAction(DeclineTeamLesson)

  const saying = (message: string, run: (variables: { id: string }) => Promise<unknown>) => async () => {
    if (!(await run({ id }))) return
    announce(message)
    onDone?.()
  }

  return {
    busy: confirming || removing || adopting || declining,
    confirm: saying(t('lessons.confirmed'), confirm),
    remove: saying(t('common.deleted'), remove),
    adopt: saying(t('lessons.adopted'), adopt),
    decline: saying(t('lessons.declined'), decline),
  }
}
