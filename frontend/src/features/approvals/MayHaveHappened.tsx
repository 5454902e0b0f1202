import { Button } from '@mantine/core'
import { t } from 'i18next'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'
import { Notice } from '@/ui/Notice'
import { SettleOutcome } from './UnknownOutcome'
import type { VerdictProps } from './Verdict'

/** After a restore, a step has a third answer besides yes and no. */
export function MayHaveHappened({ approval, onSettled }: VerdictProps) {
  const [settle, busy] = useAction(SettleOutcome)
  if (!approval.reasons.some(({ code }) => code === 'RESTORED')) return null

  async function say() {
    if (!(await settle({ effectId: approval.id, happened: true }))) return
    announce(t('approvals.outcome.settled'))
    onSettled?.()
  }

  const action = (
    <Button size="xs" variant="default" loading={busy} onClick={(event) => event.detail > 1 || say()}>
      {t('approvals.alreadyHappened')}
    </Button>
  )
  return <Notice action={action}>{t('approvals.mayHaveHappened')}</Notice>
}
