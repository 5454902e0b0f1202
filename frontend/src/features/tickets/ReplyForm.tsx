import { Text, Textarea } from '@mantine/core'
import { useForm } from '@mantine/form'
import { randomId } from '@mantine/hooks'
import { t } from 'i18next'
import { AttachButton, UploadChips } from '@/features/files/FileChips'
import { useUploads } from '@/features/files/useUploads'
import type { Task } from '@/features/tasks/taskQuery'
import { graphql } from '@/lib/api/graphql'
import { useAction, wholeForm } from '@/lib/api/useAction'
import { keepDraft, readDraft } from '@/lib/draft'
import { useSession } from '@/lib/session'
import { announce, complain } from '@/lib/toast'
import { checkFilled, Form } from '@/ui/Form'
import { ButtonLink } from '@/ui/links'
import { Notice } from '@/ui/Notice'
import type { Ticket } from './ticketQuery'
import { useDesk } from './useDesk'

const ReplyToTicket = graphql(`
  mutation ReplyToTicket($input: ReplyInput!) {
    replyToTicket(input: $input) {
      id
      state
      problem
    }
  }
`)

export function ReplyForm({ task, ticket, autoFocus }: { task: Task; ticket: Ticket; autoFocus: boolean }) {
  const draft = `reply:${ticket.id}`
  const attempt = `attempt:${ticket.id}`
  const { desk } = useDesk()
  const uploads = useUploads()
  const [reply] = useAction(ReplyToTicket)
  const form = useForm({
    initialValues: { body: readDraft(draft) },
    validate: { body: checkFilled },
    onValuesChange: ({ body }) => {
      keepDraft(draft, body)
      keepDraft(attempt, '')
    },
  })

  async function submit({ body }: typeof form.values) {
    // The same text keeps its key until an answer comes, even across a reload, so it cannot leave twice.
    const idempotencyKey = readDraft(attempt) || newKey()
    keepDraft(attempt, idempotencyKey)
    const answer = await reply(
      { input: { ticketId: ticket.id, body, attachmentIds: uploads.ids, idempotencyKey } },
      form,
    )
    if (!answer) return
    const { state, problem } = answer.replyToTicket
    keepDraft(attempt, '')
    uploads.clear()
    if (state === 'FAILED') {
      const files = uploads.ids.length ? t('tickets.attachAgain') : ''
      return form.setErrors({ [wholeForm]: `${t('tickets.notSent', { problem: problem ?? '' })} ${files}` })
    }
    form.setFieldValue('body', '')
    keepDraft(draft, '')
    if (state === 'SENT') announce(t('tickets.sent'))
    if (state === 'UNKNOWN') complain(t('letters.remedy.UNKNOWN'))
  }

  if (desk?.canReply === false) return <NoServer />
  const { card } = task
  const aside = (
    <>
      <AttachButton onChoose={uploads.add} />
      {card?.waitingEffect?.tool === 'reply_ticket' && card.waitingEffect.state === 'WAITING' && (
        <Text size="xs" c="dimmed">
          {t('tickets.withdraws', { name: card.member.account.name })}
        </Text>
      )}
    </>
  )
  return (
    <div {...uploads.dropZone}>
      <Form form={form} onSubmit={submit} submitLabel={t('tickets.sendReply')} waiting={uploads.busy} aside={aside}>
        <Textarea
          aria-label={t('tickets.replyTo', { address: ticket.address })}
          placeholder={t('tickets.replyPrompt')}
          autosize
          minRows={4}
          maxRows={18}
          autoFocus={autoFocus}
          readOnly={form.submitting}
          {...form.getInputProps('body')}
        />
        <UploadChips uploads={uploads} />
      </Form>
    </div>
  )
}

const newKey = () => randomId(`${Date.now()}-`)

function NoServer() {
  const remedy = useSession().can('CONNECTIONS_MANAGE') ? (
    <ButtonLink to="/settings/{-$section}" params={{ section: 'mail' }} variant="default" size="xs">
      {t('tickets.step.server')}
    </ButtonLink>
  ) : (
    t('tickets.askAdmin')
  )
  return (
    <Notice tone="gray" action={remedy}>
      {t('tickets.noServer')}
    </Notice>
  )
}
