import { Button, type ButtonProps } from '@mantine/core'
import { IconMessage } from '@tabler/icons-react'
import { t } from 'i18next'
import { useSession } from '@/lib/session'
import { useOpenDirect } from './useOpenDirect'

/** Opens the direct conversation with a person or a member. */
export function MessageButton({ accountId, ...look }: ButtonProps & { accountId: string }) {
  const { viewer, can } = useSession()
  const [open, busy] = useOpenDirect()
  if (accountId === viewer.id || !can('TASKS_VIEW')) return null
  return (
    <Button
      variant="default"
      leftSection={<IconMessage size={16} />}
      loading={busy}
      onClick={() => open([accountId])}
      {...look}
    >
      {t('messages.write')}
    </Button>
  )
}
