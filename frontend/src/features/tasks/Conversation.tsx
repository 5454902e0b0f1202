import { Badge, Group, Stack, Text } from '@mantine/core'
import { IconLock } from '@tabler/icons-react'
import { t } from 'i18next'
import type { ReactNode } from 'react'
import { AttachmentChips, type Attachment } from '@/features/files/FileChips'
import { LetterView } from '@/features/letters/LetterView'
import { useLetters } from '@/features/letters/useLetters'
import { useSession } from '@/lib/session'
import { AccountName, Face } from '@/ui/AccountName'
import { Ago } from '@/ui/Ago'
import { Markdown } from '@/ui/Markdown'
import { Section } from '@/ui/Page'
import { Pending } from '@/ui/states'
import { Checked } from './Checked'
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

type Dated = { id: string; createdAt: string }

const byTime = (a: Dated, b: Dated) => Date.parse(a.createdAt) - Date.parse(b.createdAt) || (a.id < b.id ? -1 : 1)

/** A task's comments and letters. `children` is the form for those who may write. */
export function Conversation({ task, children }: { task: Task; children: ReactNode }) {
  const editable = useSession().can('TASKS_EDIT')
  const comments = useComments(task.id)
  const letters = useLetters(task.id)
  const thread = comments.data && letters.data && [...comments.data, ...letters.data].sort(byTime)
  return (
    <Section title={t('tasks.conversation')}>
      <Stack gap={task.ticket ? 'sm' : 'lg'}>
        {!thread && <Pending error={comments.error ?? letters.error} />}
        {thread?.map((entry) =>
          'body' in entry ? (
            <CommentView
              key={entry.id}
              comment={entry}
              attachments={task.attachments.filter((file) => file.commentId === entry.id)}
              internal={!!task.ticket}
            />
          ) : (
            <LetterView key={entry.id} letter={entry} />
          ),
        )}
        {editable && children}
      </Stack>
    </Section>
  )
}

interface CommentProps {
  comment: Comment
  attachments: Attachment[]
  /** It stands among mail to a customer, and must not be taken for some. */
  internal: boolean
}

function CommentView({ comment, attachments, internal }: CommentProps) {
  const { author, kind, body, byAgent, mentions, createdAt } = comment
  // Set apart, so that nothing that the member wrote can swallow it or pass for it.
  const { words, footer } = kind === 'REPORT' || kind === 'FAILURE' ? splitFooter(body) : { words: body, footer: '' }
  return (
    <article className={classes.comment} data-internal={internal || undefined}>
      <Face account={author ?? { name: t('tasks.system'), isAI: true, pictureUrl: '/icon.svg' }} size={28} />
      <Stack gap={4} flex={1} miw={0}>
        <Group gap="0 0.5rem" mih={26} fw={600}>
          {author ? <AccountName account={author} face={false} /> : t('tasks.system')}
          {byAgent && <Badge color="gray">{t('tasks.byAgent')}</Badge>}
          {kind !== 'COMMENT' && <Badge color={kindTones[kind]}>{t(`tasks.commentKind.${kind}`)}</Badge>}
          <Text size="xs" c="dimmed">
            <Ago time={createdAt} />
          </Text>
          {internal && (
            <span className={classes.internal}>
              <IconLock size={13} /> {t('tickets.internal')}
            </span>
          )}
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
