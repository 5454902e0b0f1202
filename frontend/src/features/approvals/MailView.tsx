import { Text } from '@mantine/core'
import { t } from 'i18next'
import { Fragment } from 'react'
import { AttachmentChips } from '@/features/files/FileChips'
import classes from './approvals.module.css'
import type { Mail } from './mailFields'

interface MailProps {
  mail: Mail
  newRecipients?: string[]
  /** The attachments as the member named them. They stay when a file has been removed since. */
  names?: string[]
}

export function MailHead({ mail, newRecipients = [] }: MailProps) {
  const listed = (addresses: string[]) =>
    addresses.map((address, index) => (
      <Fragment key={address}>
        {index > 0 && ', '}
        {newRecipients.includes(address) ? (
          <mark className={classes.new}>
            {address} · {t('approvals.mail.new')}
          </mark>
        ) : (
          address
        )}
      </Fragment>
    ))
  return (
    <dl className={classes.values}>
      <dt>{t('approvals.mail.from')}</dt>
      <dd>{mail.from}</dd>
      <dt>{t('approvals.mail.to')}</dt>
      <dd>{listed(mail.to)}</dd>
      {mail.cc.length > 0 && (
        <>
          <dt>{t('approvals.mail.cc')}</dt>
          <dd>{listed(mail.cc)}</dd>
        </>
      )}
      <dt>{t('approvals.mail.subject')}</dt>
      <dd>
        <b>{mail.subject}</b>
      </dd>
    </dl>
  )
}

export function MailView({ mail, newRecipients, names = [] }: MailProps) {
  return (
    <>
      <MailHead mail={mail} newRecipients={newRecipients} />
      <Text className={classes.text}>{mail.body}</Text>
      <AiNotice mail={mail} />
      {names.length + mail.attachments.length > 0 && (
        <div>
          <AttachmentChips attachments={mail.attachments.map((file) => ({ ...file, unreadable: null }))} />
          {!mail.attachments.length && <Text c="red">{t('approvals.mail.lost', { names: names.join(', ') })}</Text>}
        </div>
      )}
    </>
  )
}

export const AiNotice = ({ mail }: { mail: Mail }) => (
  <div>
    <Text size="xs" c="dimmed">
      {t('approvals.mail.notice')}
    </Text>
    <Text className={classes.text}>{mail.notice}</Text>
  </div>
)
