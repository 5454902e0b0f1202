import { Text } from '@mantine/core'
import { t } from 'i18next'
import type { Approval } from '@/features/approvals/approvalQuery'
import classes from '@/features/approvals/approvals.module.css'

/** Shows the text unrendered, so that no link's address is hidden from the approver. */
export function ReplyView({ reply, text }: { reply: NonNullable<Approval['chatReply']>; text?: string }) {
  return (
    <>
      <dl className={classes.values}>
        <dt>{t('approvals.mail.from')}</dt>
        <dd>{reply.author}</dd>
        <dt>{t('chats.where')}</dt>
        <dd>{reply.place}</dd>
        <dt>{t('chats.outsiders')}</dt>
        <dd>
          <mark className={classes.new}>{reply.outsiders.join(', ') || t('chats.doubt')}</mark>
        </dd>
      </dl>
      <Text className={classes.text}>{text}</Text>
    </>
  )
}
