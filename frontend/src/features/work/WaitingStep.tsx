import { LoadedApproval } from '@/features/approvals/ApprovalView'
import type { Effect } from '@/features/approvals/effectFields'
import { EffectList } from '@/features/approvals/EffectList'
import { UnknownOutcome } from '@/features/approvals/UnknownOutcome'

/** The step that holds a task up. Those who may decide it do so right here. */
export function WaitingStep({ taskId, effect }: { taskId: string; effect: Effect }) {
  if (effect.canDecide && effect.state === 'WAITING') return <LoadedApproval id={effect.id} onTask />
  if (effect.canDecide && effect.state === 'UNKNOWN') return <UnknownOutcome taskId={taskId} effectId={effect.id} />
  return <EffectList effects={[effect]} />
}
