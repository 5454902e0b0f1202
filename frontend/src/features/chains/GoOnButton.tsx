import { Button, type ButtonProps } from '@mantine/core'
import { t } from 'i18next'
import { AddComment } from '@/features/tasks/operations'
import { useAction } from '@/lib/api/useAction'

/** A person's reply releases a chain's brake. This one says no more than that. */
export function GoOnButton({ taskId, onDone, ...look }: ButtonProps & { taskId: string; onDone?: () => void }) {
  const [reply, busy] = useAction(AddComment)
  return (
    <Button
      loading={busy}
      onClick={async () => (await reply({ taskId, body: t('chains.goOnReply') })) && onDone?.()}
      {...look}
    >
      {t('chains.goOn')}
    </Button>
  )
}
