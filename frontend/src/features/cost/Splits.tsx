import { Text } from '@mantine/core'
import { t } from 'i18next'
import { formatShare } from '@/features/performance/numbers'
import type { Period } from '@/lib/period'
import { useSession } from '@/lib/session'
import { AccountName } from '@/ui/AccountName'
import { useMoney } from '@/ui/amounts'
import { TextLink } from '@/ui/links'
import type { Report } from './costQuery'
import { CostTable } from './CostTable'

interface SplitsProps {
  report: Report
  search: Period & { member?: string }
  /** Whether the period is the one that the monthly budgets count. */
  withBudgets: boolean
}

export function Splits({ report, search, withBudgets }: SplitsProps) {
  const { brand } = useSession()
  const money = useMoney()

  function noteOn({ member, spending }: Report['byMember'][number]) {
    if (!member) return t('cost.ownHint')
    if (member.status === 'ARCHIVED') return t('members.status.ARCHIVED')
    if (!withBudgets || !Number(member.monthlyBudget)) return undefined
    const share = formatShare(Number(spending.cost) / Number(member.monthlyBudget))
    return t('cost.ofBudget', { share, limit: money(member.monthlyBudget) })
  }

  const members = report.byMember.map((line) => {
    if (line.ofAgents)
      return { key: 'agents', name: t('cost.agents'), note: t('cost.agentsHint'), spending: line.spending }
    const key = line.member?.id ?? brand.id
    const name = (
      <TextLink to="/team/cost" search={{ ...search, member: key }} c="inherit">
        {line.member ? <AccountName account={line.member.account} /> : t('cost.own')}
      </TextLink>
    )
    return { key, name, note: noteOn(line), spending: line.spending }
  })
  const models = report.byModel.map(({ modelId, name, removed, spending }) => ({
    key: modelId,
    name: name ?? t('cost.removedModel'),
    note: removed && name ? t('cost.removed') : undefined,
    spending,
  }))
  const uses = report.byUseCase.map(({ useCase, spending }) => ({
    key: useCase,
    name: t(`cost.use.${useCase}`),
    spending,
  }))

  return (
    <>
      {!search.member && <CostTable by="member" hint={t('cost.memberHint')} lines={members} total={report.total} />}
      <CostTable by="model" lines={models} total={report.total} />
      <CostTable by="useCase" lines={uses} total={report.total} />
      <Text size="xs" c="dimmed">
        {t('cost.source', { zone: brand.timeZone.replaceAll('_', ' ') })}
      </Text>
    </>
  )
}
