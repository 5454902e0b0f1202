import { Badge, Group, Text } from '@mantine/core'
import { IconUserShare } from '@tabler/icons-react'
import { t } from 'i18next'
import { Ago } from '@/ui/Ago'
import { Notice } from '@/ui/Notice'
import type { Approval } from './approvalQuery'
import classes from './approvals.module.css'
import { Sheet } from './Sheet'

/** Marks a draft from the viewer's own mailbox, and shows the mail that it answers. */
export function OnBehalf({ approval: { onBehalf, answered } }: { approval: Approval }) {
  if (!onBehalf) return null
  return (
    <>
      <Group gap="xs">
        <Badge color="iris" leftSection={<IconUserShare size={13} />}>
          {t('approvals.onBehalf.mark')}
        </Badge>
        <Text size="xs" c="dimmed">
          {t('approvals.onBehalf.hint')}
        </Text>
      </Group>
      {answered && <Answered mail={answered} />}
    </>
  )
}

function Answered({ mail }: { mail: NonNullable<Approval['answered']> }) {
  const sender = mail.fromName ? `${mail.fromName} <${mail.fromAddress}>` : mail.fromAddress
  const detail = (
    <>
      {mail.outgoing ? t('approvals.onBehalf.yours') : sender} · <Ago time={mail.receivedAt} />
    </>
  )
  return (
    <>
      {mail.failedDmarc && <Notice>{t('approvals.onBehalf.forged')}</Notice>}
      {mail.otherReplyTo.length > 0 && (
        <Notice>
          {t('approvals.onBehalf.replyTo')} <b>{mail.otherReplyTo.join(', ')}</b>
        </Notice>
      )}
      <div>
        <Sheet quiet title={mail.subject} detail={detail}>
          <Text className={classes.text} mah="14rem" style={{ overflowY: 'auto' }} tabIndex={0}>
            {mail.text}
          </Text>
        </Sheet>
      </div>
    </>
  )
}
