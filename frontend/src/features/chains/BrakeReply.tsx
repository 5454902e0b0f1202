import { Button, Group } from '@mantine/core'
import { t } from 'i18next'
import { SetStatus } from '@/features/tasks/operations'
import { useAction } from '@/lib/api/useAction'
import { GoOnButton } from './GoOnButton'

export function BrakeReply({ taskId, onSettled }: { taskId: string; onSettled?: () => void }) {
  const [setStatus, busy] = useAction(SetStatus)
  return (
    <Group gap="xs">
      <GoOnButton taskId={taskId} onDone={onSettled} data-key="a" />
      <Button
        variant="default"
        loading={busy}
        onClick={async () => (await setStatus({ id: taskId, status: 'CANCELLED' })) && onSettled?.()}
      >
        {t('decisions.cancelTask')}
      </Button>
    </Group>
  )
}
