import { UnstyledButton } from '@mantine/core'
import { IconLock, IconMail } from '@tabler/icons-react'
import { useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { useState } from 'react'
import { CommentForm } from '@/features/tasks/CommentForm'
import type { Task } from '@/features/tasks/taskQuery'
import { keepDraft, readDraft } from '@/lib/draft'
import { ReplyForm } from './ReplyForm'
import type { Ticket } from './ticketQuery'
import classes from './tickets.module.css'

/** Each mode is a form of its own, so that no text can slip from the team to the customer. */
export function Composer({ task, ticket }: { task: Task; ticket: Ticket }) {
  const { write } = useSearch({ from: '/shell/tickets/$ticketId' })
  const memory = `mode:${ticket.id}`
  const [mode, setMode] = useState(() => write ?? (readDraft(memory) || 'reply'))
  const modes = [
    { name: 'reply', icon: IconMail, label: t('tickets.replyTo', { address: ticket.address }) },
    { name: 'comment', icon: IconLock, label: t('tickets.comment') },
  ]

  function choose(name: string) {
    setMode(name)
    keepDraft(memory, name)
  }

  return (
    <div role="group" aria-label={t('tickets.write')} className={classes.composer} data-mode={mode}>
      <div className={classes.modes}>
        {modes.map(({ name, icon: Picture, label }) => (
          <UnstyledButton key={name} className={classes.mode} aria-pressed={name === mode} onClick={() => choose(name)}>
            <Picture size={15} />
            {label}
          </UnstyledButton>
        ))}
      </div>
      <div hidden={mode !== 'reply'}>
        <ReplyForm task={task} ticket={ticket} autoFocus={!!write} />
      </div>
      <div hidden={mode !== 'comment'}>
        <CommentForm
          taskId={task.id}
          purpose="comment"
          label={t('tickets.comment')}
          placeholder={t('tickets.commentPrompt')}
          submitLabel={t('tickets.sendComment')}
        />
      </div>
    </div>
  )
}
