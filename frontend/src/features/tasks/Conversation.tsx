import { Badge, Group, Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { AttachmentChips, type Attachment } from '@/features/files/FileChips'
import { useSession } from '@/lib/session'
import { AccountName, Face } from '@/ui/AccountName'
import { Ago } from '@/ui/Ago'
import { Markdown } from '@/ui/Markdown'
import { Section } from '@/ui/Page'
import { Pending } from '@/ui/states'
import { Checked } from './Checked'
import { CommentForm } from './CommentForm'
import { splitFooter } from './footer'
import classes from './TaskPage.module.css'
import type { Task } from './taskQuery'
import { useComments, type Comment } from './useComments'

const kindTones = {
  PLAN: 'gray',
  QUESTION: 'yellow',
  REPORT: 'green',
  HAND_OVER: 'gray',
  FAILURE: 'red',
  APPROVAL: 'iris',
  WAIT: 'gray',
  BRAKE: 'yellow',
}

export function Conversation({ task }: { task: Task }) {
  const editable = useSession().can('TASKS_EDIT')
  const comments = useComments(task.id)
  return (
    <Section title={t('tasks.conversation')}>
      <Stack gap="lg">
        {!comments.data && <Pending error={comments.error} />}
        {comments.data?.map((comment) => (
          <CommentView
            key={comment.id}
            comment={comment}
            attachments={task.attachments.filter((file) => file.commentId === comment.id)}
          />
        ))}
        {editable && (
          <CommentForm
            taskId={task.id}
            purpose="comment"
            label={t('tasks.comment')}
            placeholder={t('tasks.commentPrompt')}
            submitLabel={t('tasks.sendComment')}
          />
        )}
      </Stack>
    </Section>
  )
}

function CommentView({ comment, attachments }: { comment: Comment; attachments: Attachment[] }) {
  const { author, kind, body, mentions, createdAt } = comment
  // Set apart, so that nothing that the member wrote can swallow it or pass for it.
  const { words, footer } = kind === 'REPORT' || kind === 'FAILURE' ? splitFooter(body) : { words: body, footer: '' }
  return (
    <article className={classes.comment}>
      <Face account={author ?? { name: t('tasks.system'), isAI: true, pictureUrl: '/icon.svg' }} size={28} />
      <Stack gap={4} flex={1} miw={0}>
        <Group gap={8} mih={26} fw={600}>
          {author ? <AccountName account={author} face={false} /> : t('tasks.system')}
          {kind !== 'COMMENT' && <Badge color={kindTones[kind]}>{t(`tasks.commentKind.${kind}`)}</Badge>}
          <Text size="xs" c="dimmed">
            <Ago time={createdAt} />
          </Text>
        </Group>
        <Markdown text={words} mentions={mentions} />
        <AttachmentChips attachments={attachments} />
        {footer && (
          <div className={classes.footer}>
            <Markdown text={footer} mentions={mentions} />
            <Checked report={body} />
          </div>
        )}
      </Stack>
    </article>
  )
}
