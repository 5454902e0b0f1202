import { Button, Group } from '@mantine/core'
import { IconArrowBackUp } from '@tabler/icons-react'
import { t } from 'i18next'
import { SetStatus } from '@/features/tasks/operations'
import { useAction } from '@/lib/api/useAction'
import { ButtonLink } from '@/ui/links'
import { Reassign } from './Recovery'
import type { Decision } from './useDecisions'

interface UnansweredProps {
  decision: Decision
  taskId: string
  onSettled: () => void
}

/** The three ways on for a customer who still waits. */
export function Unanswered({ decision, taskId, onSettled }: UnansweredProps) {
  const [setStatus, busy] = useAction(SetStatus)
  return (
    <Group gap="xs">
      <ButtonLink
        to="/tickets/$ticketId"
        params={{ ticketId: taskId }}
        search={{ write: 'reply' }}
        resetScroll={false}
        leftSection={<IconArrowBackUp size={16} />}
        data-key="r"
      >
        {t('tickets.replyYourself')}
      </ButtonLink>
      <Reassign decision={decision} taskId={taskId} onSettled={onSettled} />
      <Button
        variant="default"
        loading={busy}
        onClick={async () => (await setStatus({ id: taskId, status: 'DONE' })) && onSettled()}
      >
        {t('tickets.close')}
      </Button>
    </Group>
  )
}
