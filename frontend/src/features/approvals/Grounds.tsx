import { Text } from '@mantine/core'
import { t } from 'i18next'
import type { ReactNode } from 'react'
import { AccountName } from '@/ui/AccountName'
import { Disclosure } from '@/ui/Disclosure'
import { Markdown } from '@/ui/Markdown'
import { Notice } from '@/ui/Notice'
import type { Approval } from './approvalQuery'
import classes from './approvals.module.css'

/** Reasons that say that a customer may get what is not theirs, or an answer twice. */
const isCaution = ({ code }: Approval['reasons'][number]) =>
  ['UNPROVEN_SENDER', 'FOREIGN_RECORD', 'UNKNOWN_RECORD', 'UNREAD_RECORD', 'ANSWERED'].includes(code)

/** What a person must not miss, so it stands above the step. */
export function Warnings({ approval }: { approval: Approval }) {
  const { newRecipients, afterOutsideContent, member, reasons, task } = approval
  return (
    <>
      {newRecipients.length > 0 && (
        <Notice>
          {t('approvals.newRecipients', { count: newRecipients.length })} <b>{newRecipients.join(', ')}</b>
        </Notice>
      )}
      {reasons.filter(isCaution).map(({ code, text }) => (
        <Notice key={code}>{text}</Notice>
      ))}
      {/* Every ticket begins with outside text, so there it must not drown the other warnings. */}
      {afterOutsideContent && (
        <Notice tone={task?.ticket ? 'gray' : 'yellow'}>{t('approvals.outside', { name: member.account.name })}</Notice>
      )}
    </>
  )
}

/** How it came to the step. The task's own page shows the request already. */
export function Grounds({ approval, onTask }: { approval: Approval; onTask?: boolean }) {
  const { member, rationale, reasons, request, requester, task } = approval
  // A ticket's description is its customer's text, which only its letter shows as such.
  const asked = request?.body || (!task?.ticket && (task?.description || task?.title))
  const asker = (
    <>
      {t('approvals.requestBy')} <AccountName account={request?.author ?? requester} face={false} />
    </>
  )
  return (
    <div className={classes.grounds}>
      {!task && <Text c="dimmed">{t('chats.referred', { name: requester.name })}</Text>}
      {!onTask && asked && (
        <Quote label={asker}>
          <Markdown text={asked} />
        </Quote>
      )}
      {rationale && (
        <Quote label={t('approvals.rationale', { name: member.account.name })}>
          <Text className={classes.text}>{rationale}</Text>
        </Quote>
      )}
      <div>
        <Text size="xs" c="dimmed">
          {t('approvals.why')}
        </Text>
        {reasons.map(({ code, text }) => (
          <Text key={code}>{text}</Text>
        ))}
      </div>
    </div>
  )
}

export function RawData({ approval }: { approval: Approval }) {
  return (
    <Disclosure
      lazy
      label={
        <Text span size="xs">
          {t('work.raw')}
        </Text>
      }
    >
      <Text className={classes.raw} ff="monospace" size="xs" tabIndex={0}>
        {JSON.stringify({ tool: approval.tool, arguments: approval.arguments }, null, 2)}
      </Text>
    </Disclosure>
  )
}

function Quote({ label, children }: { label: ReactNode; children: ReactNode }) {
  return (
    <div>
      <Text size="xs" c="dimmed">
        {label}
      </Text>
      <blockquote className={classes.quote} tabIndex={0}>
        {children}
      </blockquote>
    </div>
  )
}
