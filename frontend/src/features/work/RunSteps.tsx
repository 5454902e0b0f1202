import { Text } from '@mantine/core'
import { t } from 'i18next'
import { useSession } from '@/lib/session'
import { useMoney } from '@/ui/amounts'
import { Disclosure } from '@/ui/Disclosure'
import { Steps } from './Steps'

/** How an answer came about, for a viewer who may see steps. */
export function RunSteps({ entryId, cost }: { entryId: string; cost?: string }) {
  const money = useMoney()
  if (!useSession().can('TEAM_VIEW')) return null
  const label = (
    <Text span size="xs">
      {t('work.showSteps')}
      {cost && ` · ${money(cost)}`}
    </Text>
  )
  return (
    <Disclosure lazy label={label}>
      <Steps entryId={entryId} />
    </Disclosure>
  )
}
