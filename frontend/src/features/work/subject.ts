import { linkOptions } from '@tanstack/react-router'
import { t } from 'i18next'
import { toConversation } from '@/features/messages/search'
import { graphql, type ResultOf } from '@/lib/api/graphql'

export const SubjectFields = graphql(`
  fragment SubjectFields on WorkEntry {
    occasion
    threadId
    task {
      id
      title
    }
    channel {
      id
      name
    }
  }
`)

/** What an entry works on: a task or a conversation. One that is private to others has no address. */
export function subjectOf({ occasion, task, channel, threadId }: ResultOf<typeof SubjectFields>) {
  if (task) return { title: task.title, address: linkOptions({ to: '/tasks/$taskId', params: { taskId: task.id } }) }
  if (occasion !== 'MESSAGE') return { title: t('work.privateTask') }
  const title = channel?.name ? t('work.inChannel', { name: channel.name }) : t('work.inDirect')
  return { title, address: channel ? toConversation(channel.id, threadId) : undefined }
}
