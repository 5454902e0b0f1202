import { Button, Text } from '@mantine/core'
import { t } from 'i18next'
import { useState, type ReactNode } from 'react'
import { MeetingView } from '@/features/calendar/MeetingView'
import { ReplyView } from '@/features/chats/ReplyView'
import { Ago } from '@/ui/Ago'
import { TextLink } from '@/ui/links'
import type { Approval } from './approvalQuery'
import classes from './approvals.module.css'
import { formatSum } from './formatSum'
import { MailView } from './MailView'
import { Sheet, Values } from './Sheet'
import { isSteering, setsStatus, steeringLabel, steeringWords } from './steering'

/** A change to a ticket in words. While it waits, it shows what it would replace. */
function steered({ fields, state, task }: Approval) {
  const present: Record<string, string | undefined> = {
    status: task?.status,
    priority: task?.priority,
    category: task?.ticket?.category.name,
    assignee: task?.assignee?.name,
  }
  return fields.map((field) => {
    const before = state === 'PENDING' && present[field.path]
    const value = steeringWords(before ? `${before} → ${field.value}` : field.value)
    return { ...field, label: steeringLabel(field), value }
  })
}

function OtherTask({ fields }: { fields: Approval['fields'] }) {
  const taskId = fields.find(({ path }) => path === 'taskId')?.value
  const status = fields
    .filter(({ path }) => path === 'status')
    .map((field) => ({ ...field, label: steeringLabel(field), value: steeringWords(field.value) }))
  return (
    <>
      <Values fields={status} />
      {taskId && (
        <div>
          <TextLink to="/tasks/$taskId" params={{ taskId }} size="sm">
            {t('approvals.openOtherTask')}
          </TextLink>
        </div>
      )}
    </>
  )
}

/** The step, beside the record that it concerns. `editor` takes the place of its values. */
export function Preview({ approval, editor }: { approval: Approval; editor?: ReactNode }) {
  const { title, effect, classified, amount, mail, meeting, chatReply, record, fields, newRecipients, notice } =
    approval
  const names = fields.find(({ path }) => path === 'attachments')?.value.split('\n')
  const values = isSteering(approval) ? steered(approval) : fields
  const type = t(`permissions.effect.${effect}`)
  const sum = amount && (
    <Text size={editor ? 'xs' : 'xl'} fw={600}>
      {editor ? t('approvals.proposed', { amount: formatSum(amount) }) : formatSum(amount)}
    </Text>
  )
  return (
    <div className={classes.sheets}>
      <Sheet title={title} detail={classified ? type : t('approvals.probably', { type })} aside={sum}>
        {editor ??
          (chatReply && <ReplyView reply={chatReply} text={fields[0]?.value} />) ??
          (meeting && <MeetingView meeting={meeting} newRecipients={newRecipients} />) ??
          (setsStatus(approval) ? <OtherTask fields={fields} /> : undefined) ??
          (mail ? <MailView mail={mail} newRecipients={newRecipients} names={names} /> : <Values fields={values} />)}
        {notice && (
          <div>
            <Text size="xs" c="dimmed">
              {t('approvals.mail.notice')}
            </Text>
            <Text className={classes.text}>{notice}</Text>
          </div>
        )}
      </Sheet>
      {record && <RecordView record={record} />}
    </div>
  )
}

const shownAtFirst = 10

function RecordView({ record: { title, readAt, fields } }: { record: NonNullable<Approval['record']> }) {
  const [whole, setWhole] = useState(fields.length <= shownAtFirst)
  const detail = (
    <>
      {title} · <Ago time={readAt} />
    </>
  )
  return (
    <Sheet quiet title={t('approvals.record')} detail={detail}>
      <Values fields={whole ? fields : fields.slice(0, shownAtFirst)} />
      {!whole && (
        <div>
          <Button variant="subtle" color="gray" size="compact-sm" onClick={() => setWhole(true)}>
            {t('common.showAll')}
          </Button>
        </div>
      )}
    </Sheet>
  )
}
