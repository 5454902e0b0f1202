import { Button, Group } from '@mantine/core'
import { t } from 'i18next'
import { ColleaguePicker } from '@/features/people/ColleaguePicker'
import { useColleagues } from '@/features/people/useColleagues'
import { SetStatus, UpdateTask } from '@/features/tasks/operations'
import { RequeueButton } from '@/features/work/EntryActions'
import { useAction } from '@/lib/api/useAction'
import type { Decision } from './useDecisions'

interface RecoveryProps {
  decision: Decision
  taskId: string
  canRequeue: boolean
  onSettled: () => void
}

/** The three ways on from a failure. */
export function Recovery({ decision, taskId, canRequeue, onSettled }: RecoveryProps) {
  const { entryId } = decision
  const [setStatus, busy] = useAction(SetStatus)
  return (
    <Group gap="xs">
      {canRequeue && entryId && (
        <RequeueButton entryId={entryId} onDone={onSettled} variant="filled" size="sm" data-key="a" />
      )}
      <Reassign decision={decision} taskId={taskId} onSettled={onSettled} />
      <Button
        variant="default"
        loading={busy}
        onClick={async () => (await setStatus({ id: taskId, status: 'CANCELLED' })) && onSettled()}
      >
        {t('decisions.cancelTask')}
      </Button>
    </Group>
  )
}

export function Reassign({ decision: { member }, taskId, onSettled }: Omit<RecoveryProps, 'canRequeue'>) {
  const [update] = useAction(UpdateTask)
  const others = useColleagues().addressable.filter(({ account }) => account.id !== member.account.id)
  return (
    <ColleaguePicker
      aria-label={t('decisions.reassign')}
      placeholder={t('decisions.reassign')}
      colleagues={others}
      onChoose={async (assigneeId) => (await update({ id: taskId, input: { assigneeId } })) && onSettled()}
    />
  )
}
