import { Button, Text } from '@mantine/core'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { LoadedApproval } from '@/features/approvals/ApprovalView'
import { DeedFields } from '@/features/approvals/effectFields'
import { Deeds } from '@/features/approvals/EffectList'
import { UnknownOutcome } from '@/features/approvals/UnknownOutcome'
import { ProposalView } from '@/features/autonomy/ProposalView'
import { SpotCheckView } from '@/features/autonomy/SpotCheckView'
import { BrakeReply } from '@/features/chains/BrakeReply'
import { AttachmentChips, AttachmentFields } from '@/features/files/FileChips'
import { DraftDecision } from '@/features/knowledge/DraftDecision'
import { LessonDecision } from '@/features/lessons/LessonDecision'
import { Checked } from '@/features/tasks/Checked'
import { splitFooter } from '@/features/tasks/footer'
import { FindingView } from '@/features/watches/FindingView'
import { TaskSources } from '@/features/web/TaskSources'
import { graphql } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { Markdown } from '@/ui/Markdown'
import { Notice } from '@/ui/Notice'
import { Pending } from '@/ui/states'
import { Answer } from './Answer'
import { Recovery } from './Recovery'
import { Review } from './Review'
import { Unanswered } from './Unanswered'
import type { Decision } from './useDecisions'

const DecisionTask = graphql(
  `
    query DecisionTask($id: ID!) {
      task(id: $id) {
        id
        card {
          entryId
          canRequeue
        }
        attachments {
          ...AttachmentFields
        }
        effects {
          ...DeedFields
        }
      }
    }
  `,
  [AttachmentFields, DeedFields],
)

interface DetailProps {
  decision: Decision
  /** It has left the queue by someone else's doing. */
  gone: boolean
  onSettled: () => void
}

export function DecisionDetail({ decision, gone, onSettled }: DetailProps) {
  const next = (
    <Button variant="default" size="xs" onClick={onSettled}>
      {t('decisions.next')}
    </Button>
  )
  return (
    <>
      {gone && (
        <Notice tone="gray" action={next}>
          {t('decisions.gone')}
        </Notice>
      )}
      {/* An approval goes on to show who decided it. */}
      {(!gone || decision.kind === 'APPROVAL') && <Matter decision={decision} onSettled={onSettled} />}
    </>
  )
}

function Matter({ decision, onSettled }: Omit<DetailProps, 'gone'>) {
  const { kind, member, task, effect, spotCheck, proposal, lesson, article } = decision
  const decides = effect?.canDecide
  if (spotCheck) return <SpotCheckView check={spotCheck} member={member} onSettled={onSettled} />
  if (proposal) return <ProposalView proposal={proposal} member={member} onSettled={onSettled} />
  if (lesson) return <LessonDecision lesson={lesson} team={kind === 'TEAM_LESSON'} onSettled={onSettled} />
  if (decision.finding) return <FindingView finding={decision.finding} onSettled={onSettled} />
  if (article) return <DraftDecision article={article} onSettled={onSettled} />
  if (!effect) return task && <Message decision={decision} taskId={task.id} onSettled={onSettled} />
  return (
    <>
      {kind === 'OUTCOME' && task && <UnknownOutcome taskId={task.id} effectId={effect.id} onSettled={onSettled} />}
      {kind === 'APPROVAL' && decides && <LoadedApproval id={effect.id} onSettled={onSettled} />}
      {!decides && <Text c="dimmed">{t('decisions.cannotApprove')}</Text>}
    </>
  )
}

/** A question, a result, a failure, or the report on a ticket that got no reply. */
function Message({ decision, taskId, onSettled }: Omit<DetailProps, 'gone'> & { taskId: string }) {
  const { kind, member, comment } = decision
  const editable = useSession().can('TASKS_EDIT')
  const variables = { id: taskId }
  const [{ data, error }] = useQuery({ query: DecisionTask, variables, requestPolicy: 'network-only' })
  const task = data?.task
  if (!task) return <Pending error={error} />
  return (
    <>
      {comment && <Markdown text={splitFooter(comment.body).words} mentions={comment.mentions} />}
      {kind === 'REVIEW' && comment && <Checked report={comment.body} />}
      {kind === 'REVIEW' && <TaskSources taskId={task.id} />}
      <AttachmentChips attachments={task.attachments.filter(({ author }) => author.id === member.account.id)} />
      {(kind !== 'QUESTION' || task.effects.length > 0) && <Deeds effects={task.effects} />}
      {!editable && <Text c="dimmed">{t('decisions.cannotSettle')}</Text>}
      {editable &&
        kind === 'QUESTION' &&
        (comment?.kind === 'BRAKE' ? (
          <BrakeReply taskId={task.id} onSettled={onSettled} />
        ) : (
          <Answer taskId={task.id} member={member.account} onSettled={onSettled} />
        ))}
      {editable && kind === 'REVIEW' && <Review taskId={task.id} onSettled={onSettled} />}
      {editable && kind === 'UNANSWERED' && <Unanswered decision={decision} taskId={task.id} onSettled={onSettled} />}
      {editable && kind === 'FAILURE' && (
        <Recovery decision={decision} taskId={task.id} canRequeue={!!task.card?.canRequeue} onSettled={onSettled} />
      )}
    </>
  )
}
