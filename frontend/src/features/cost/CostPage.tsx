import { Group, Text } from '@mantine/core'
import { IconReceipt } from '@tabler/icons-react'
import { useNavigate, useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { TeamPage } from '@/features/members/TeamPage'
import { formatNumber } from '@/features/performance/numbers'
import { Tile, Tiles } from '@/features/performance/Tiles'
import { hasCode, messageOf } from '@/lib/api/errors'
import { formatDay } from '@/lib/dates'
import { daysOf, todayIn } from '@/lib/period'
import { useSession } from '@/lib/session'
import { useMoney } from '@/ui/amounts'
import { BudgetBar } from '@/ui/BudgetBar'
import { ButtonLink } from '@/ui/links'
import { Notice } from '@/ui/Notice'
import { Panel } from '@/ui/Page'
import { PeriodPicker } from '@/ui/PeriodPicker'
import { Empty, Pending } from '@/ui/states'
import classes from './cost.module.css'
import { CostQuery, type Report } from './costQuery'
import { Splits } from './Splits'

export function CostPage() {
  const { brand } = useSession()
  const search = useSearch({ from: '/shell/team/cost' })
  const navigate = useNavigate()
  const { member, period = 'month' } = search
  const today = todayIn(brand.timeZone)
  const [{ data, error }] = useQuery({
    query: CostQuery,
    variables: { brandId: brand.id, memberId: member, ...daysOf({ ...search, period }, today) },
  })
  const refusal = error && hasCode(error, 'INVALID') ? messageOf(error) : undefined
  const report = refusal ? undefined : data?.costReport

  return (
    <TeamPage tab="cost">
      <Group gap="xs">
        <PeriodPicker
          flex="1 1 10rem"
          maw={{ sm: 190 }}
          value={{ ...search, period }}
          today={today}
          onChoose={(chosen) => navigate({ to: '/team/cost', search: { ...chosen, member }, replace: true })}
        />
        {member && (
          <ButtonLink to="/team/cost" search={{ ...search, member: undefined }} variant="subtle">
            {t('cost.everyone')}
          </ButtonLink>
        )}
      </Group>
      {refusal ? <Notice tone="red">{refusal}</Notice> : !report && <Pending error={error} />}
      {report && (
        <div className={classes.summary}>
          <Totals report={report} ofOne={!!member} />
          {period === 'month' && !member && data?.brand?.budget.limit && (
            <Panel>
              <Text size="xs" c="dimmed">
                {t('cost.budget')}
              </Text>
              <BudgetBar budget={data.brand.budget} />
            </Panel>
          )}
        </div>
      )}
      {report?.total.calls === 0 && <Empty icon={IconReceipt} title={t('cost.empty')} hint={t('cost.emptyHint')} />}
      {!!report?.total.calls && <Splits report={report} search={search} withBudgets={period === 'month'} />}
    </TeamPage>
  )
}

function Totals({ report: { from, until, total, byMember }, ofOne }: { report: Report; ofOne: boolean }) {
  const money = useMoney()
  const payer = ofOne ? byMember[0] : undefined
  const name = payer && (payer.member?.account.name ?? t('cost.own'))
  return (
    <Panel>
      <Tiles>
        <Tile
          label={name ? t('cost.of', { name }) : t('cost.title')}
          detail={from === until ? formatDay(from) : `${formatDay(from)} – ${formatDay(until)}`}
        >
          {money(total.cost)}
        </Tile>
        <Tile label={t('cost.calls')}>{formatNumber(total.calls)}</Tile>
        <Tile label={t('cost.promptTokens')}>{formatNumber(total.promptTokens)}</Tile>
        <Tile label={t('cost.outputTokens')}>{formatNumber(total.outputTokens)}</Tile>
      </Tiles>
    </Panel>
  )
}
