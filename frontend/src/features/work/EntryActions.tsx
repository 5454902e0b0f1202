import { Button, type ButtonProps } from '@mantine/core'
import { IconPlayerStop, IconRefresh } from '@tabler/icons-react'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'

const StopWork = graphql(`
  mutation StopWork($entryId: ID!) {
    stopWork(entryId: $entryId) {
      id
    }
  }
`)
const RequeueWork = graphql(`
  mutation RequeueWork($entryId: ID!) {
    requeueWork(entryId: $entryId) {
      id
    }
  }
`)

export function StopButton({ entryId }: { entryId: string }) {
  const [stop, busy] = useAction(StopWork)
  return (
    <Button
      variant="default"
      size="xs"
      leftSection={<IconPlayerStop size={14} />}
      loading={busy}
      onClick={() => stop({ entryId })}
    >
      {t('work.stop')}
    </Button>
  )
}

export function RequeueButton({ entryId, onDone, ...look }: ButtonProps & { entryId: string; onDone?: () => void }) {
  const [requeue, busy] = useAction(RequeueWork)
  return (
    <Button
      variant="default"
      size="xs"
      leftSection={<IconRefresh size={14} />}
      loading={busy}
      onClick={async () => (await requeue({ entryId })) && onDone?.()}
      {...look}
    >
      {t('work.requeue')}
    </Button>
  )
}
