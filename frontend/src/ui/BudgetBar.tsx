import { Group, Progress, Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { formatDay } from '@/lib/dates'
import { useMoney } from './amounts'

export const BudgetFields = graphql(`
  fragment BudgetFields on Budget {
    limit
    spent
    reserved
    left
    runsOutOn
    renewsOn
  }
`)

export function Meter({ spent, limit }: { spent: string; limit: string }) {
  const share = Number(limit) > 0 ? Math.min(100, (Number(spent) / Number(limit)) * 100) : 100
  const color = share >= 100 ? 'red' : share >= 80 ? 'yellow' : 'iris'
  return (
    <Progress
      size={5}
      value={share > 0 ? Math.max(1, Math.round(share)) : 0}
      color={color}
      aria-label={t('common.budget.used')}
    />
  )
}

export function BudgetBar({ budget }: { budget: ResultOf<typeof BudgetFields> }) {
  const money = useMoney()
  const { limit, spent, reserved, left, runsOutOn, renewsOn } = budget
  return (
    <Stack gap={8}>
      <Group gap={6} align="baseline">
        <Text size="xl" fw={600}>
          {money(spent)}
        </Text>
        <Text c="dimmed">{limit ? t('common.budget.of', { limit: money(limit) }) : t('common.budget.unlimited')}</Text>
      </Group>
      {limit && <Meter spent={spent} limit={limit} />}
      <Text size="xs" c="dimmed">
        {left && `${t('common.budget.left', { amount: money(left) })} `}
        {Number(reserved) > 0 && `${t('common.budget.reserved', { amount: money(reserved) })} `}
        {t('common.budget.renews', { day: formatDay(renewsOn) })}
      </Text>
      {runsOutOn && (
        <Text size="xs" c="yellow">
          {t('common.budget.runsOut', { day: formatDay(runsOutOn) })}
        </Text>
      )}
    </Stack>
  )
}
