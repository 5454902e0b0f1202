import { Badge } from '@mantine/core'
import { t } from 'i18next'
import { EffectTitle } from '@/features/approvals/EffectList'
import { useSession } from '@/lib/session'
import { AccountName, Face } from '@/ui/AccountName'
import { Ago } from '@/ui/Ago'
import classes from './decisions.module.css'
import type { Decision } from './useDecisions'

const tones = {
  APPROVAL: 'iris',
  OUTCOME: 'yellow',
  QUESTION: 'yellow',
  BRAKE: 'yellow',
  REVIEW: 'green',
  FAILURE: 'red',
  UNANSWERED: 'yellow',
  SPOT_CHECK: 'blue',
  PROMOTION: 'green',
  LESSON: 'gray',
  TEAM_LESSON: 'gray',
  DRAFT: 'gray',
  FINDING: 'blue',
}

/** A decision in two lines. It is phrasing content, so it fits in a button or a link. */
export function DecisionSummary({ decision, others }: { decision: Decision; others?: boolean }) {
  const { task, member, effect, comment, inCharge, createdAt } = decision
  const kind = comment?.kind === 'BRAKE' ? 'BRAKE' : decision.kind
  const standsIn = inCharge.id !== useSession().viewer.id && !others
  const approval = kind === 'APPROVAL' ? effect?.approval : null
  return (
    <span className={classes.summary}>
      <Face account={member.account} size={30} />
      <span className={classes.lines}>
        <span className={classes.title}>
          <Subject decision={decision} />
        </span>{' '}
        <span className={classes.detail}>
          <AccountName account={member.account} face={false} />{' '}
          {kind === 'APPROVAL' || kind === 'OUTCOME'
            ? `· ${task?.title ?? t('work.privateTask')}`
            : t(`decisions.why.${kind}`)}{' '}
          · {decision.finding && `${decision.finding.watch.title} · `}
          <Ago time={createdAt} />
        </span>
      </span>
      <span className={classes.marks}>
        {others && <Mark tone="gray" text={t('decisions.waitsFor', { name: inCharge.name })} />}
        {standsIn && <Mark tone="blue" text={t('decisions.standingIn', { name: inCharge.name })} />}
        {approval?.escalated && <Mark tone="blue" text={t('decisions.passedOn')} />}
        {!!approval?.newRecipients.length && <Mark tone="yellow" text={t('decisions.newRecipient')} />}
        {approval?.overtakenBy && <Mark tone="yellow" text={t('decisions.newerMail')} />}
        <Mark tone={tones[kind]} text={t(`decisions.kind.${kind}`)} />
      </span>
    </span>
  )
}

function Subject({ decision }: { decision: Decision }) {
  const { task, effect, spotCheck, proposal, lesson, article, finding } = decision
  const step = spotCheck?.effect ?? effect
  // A completed task is best known by its own title.
  if (step && !spotCheck?.report) return <EffectTitle effect={step} />
  return finding?.summary ?? proposal?.question ?? lesson?.text ?? article?.title ?? task?.title
}

const Mark = ({ tone, text }: { tone: string; text: string }) => (
  <Badge component="span" color={tone}>
    {text}
  </Badge>
)
