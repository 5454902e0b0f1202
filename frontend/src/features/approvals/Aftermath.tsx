import { Text } from '@mantine/core'
import { t } from 'i18next'
import { Fragment } from 'react'
import { CorrectButton } from '@/features/ratings/CorrectButton'
import { VerdictList } from '@/features/ratings/VerdictList'
import { formatTime } from '@/lib/dates'
import { Notice } from '@/ui/Notice'
import type { Approval } from './approvalQuery'
import classes from './approvals.module.css'
import { difference } from './difference'
import { Sheet } from './Sheet'
import { isSteering, steeringLabel, steeringWords } from './steering'

const tones = {
  WAITING: 'gray',
  READY: 'gray',
  SENDING: 'gray',
  DONE: 'green',
  FAILED: 'red',
  UNKNOWN: 'yellow',
  NOT_RUN: 'gray',
} as const

/** What became of an approval: who decided, what they changed, and how it ran. */
export function Aftermath({ approval }: { approval: Approval }) {
  const { state, decidedBy, decidedAt, rejectionReason, changes, fromNowOn, execution, member, mail } = approval
  if (state === 'PENDING') return null
  const happened = state === 'WITHDRAWN' && execution.state === 'DONE'
  const verdict = happened ? 'HAPPENED' : state === 'APPROVED' && changes.length ? 'CHANGED' : state
  const steers = isSteering(approval)
  const inWords = (text: string) => (steers ? steeringWords(text) : text)
  const mailKey = (path: string) => mail && (['to', 'cc', 'subject', 'body'] as const).find((key) => key === path)
  return (
    <>
      <Notice
        tone={execution.bounce ? 'red' : tones[execution.state]}
        action={execution.canCorrect && <CorrectButton effect={execution} />}
      >
        <Text fw={600}>
          {t(`approvals.verdict.${verdict}`, { name: decidedBy?.name ?? '' })}
          {decidedAt && <Text span> · {formatTime(decidedAt)}</Text>}
        </Text>
        {rejectionReason && <Text className={classes.text}>{rejectionReason}</Text>}
        {state === 'APPROVED' && <Text>{t(`approvals.ran.${execution.state}`)}</Text>}
        {execution.problem && <Text>{execution.problem}</Text>}
        {execution.bounce && (
          <Text>
            {t('letters.state.BOUNCED')}: {execution.bounce}
          </Text>
        )}
        {fromNowOn && <Text>{t('approvals.allowed', { name: member.account.name })}</Text>}
      </Notice>
      <VerdictList verdicts={execution.objections} />
      {changes.length > 0 && (
        <div>
          <Sheet title={t('approvals.changes')}>
            <dl className={classes.values}>
              {changes.map(({ path, label, from, to }) => {
                const { start, removed, added, end } = difference(inWords(from ?? ''), inWords(to ?? ''))
                const long = `${from}${to}`.length > 100 || undefined
                const key = mailKey(path)
                return (
                  <Fragment key={path}>
                    <dt data-long={long}>
                      {key ? t(`approvals.mail.${key}`) : steers ? steeringLabel({ path, label }) : label}
                    </dt>
                    <dd data-long={long}>
                      {start}
                      {removed && <del className={classes.removed}>{removed}</del>}
                      {removed && added && ' '}
                      {added && <ins className={classes.added}>{added}</ins>}
                      {end}
                    </dd>
                  </Fragment>
                )
              })}
            </dl>
          </Sheet>
        </div>
      )}
    </>
  )
}
