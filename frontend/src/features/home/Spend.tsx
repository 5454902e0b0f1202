import { Divider, Group, Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { useMembers } from '@/features/members/useMembers'
import { useBrandBudget } from '@/features/settings/useBrandBudget'
import { AccountName } from '@/ui/AccountName'
import { useMoney } from '@/ui/amounts'
import { BudgetBar, Meter } from '@/ui/BudgetBar'
import { TextLink } from '@/ui/links'
import { Panel, Section } from '@/ui/Page'
import { Pending } from '@/ui/states'

export function Spend() {
  const money = useMoney()
  const { budget, error } = useBrandBudget()
  const costliest = useMembers()
    .data?.toSorted((a, b) => Number(b.costThisMonth) - Number(a.costThisMonth))
    .slice(0, 6)
  return (
    <Section title={t('home.spend')}>
      <Panel>
        <Stack>
          {budget ? <BudgetBar budget={budget} /> : <Pending error={error} />}
          <Divider color="var(--line)" />
          {costliest?.map(({ id, account, costThisMonth, monthlyBudget }) => (
            <Stack key={id} gap={6}>
              <Group justify="space-between" gap={4}>
                <TextLink to="/team/$memberId" params={{ memberId: id }} c="inherit" underline="never" maw="100%">
                  <AccountName account={account} />
                </TextLink>
                <Text size="xs" c="dimmed">
                  {money(costThisMonth)} {t('common.budget.of', { limit: money(monthlyBudget) })}
                </Text>
              </Group>
              <Meter spent={costThisMonth} limit={monthlyBudget} />
            </Stack>
          ))}
        </Stack>
      </Panel>
    </Section>
  )
}
