import { Button, Group, Stack, Text, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { checkOptionalAmount, MoneyInput, toAmount, toTyped, useMoney } from '@/ui/amounts'
import { Meter } from '@/ui/BudgetBar'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { Form } from '@/ui/Form'
import { Panel, Section } from '@/ui/Page'
import type { PartProps } from './permissionsQuery'

const SetDailyCeiling = graphql(`
  mutation SetDailyCeiling($memberId: ID!, $count: Int, $sum: Money) {
    setDailyCeiling(memberId: $memberId, count: $count, sum: $sum) {
      id
    }
  }
`)

export function Ceiling(props: PartProps) {
  const money = useMoney()
  const { dailyCount, dailySum, countToday, sumToday } = props.permissions
  const change = props.editable && (
    <Button
      variant="default"
      size="xs"
      onClick={() => openDialog(t('permissions.ceiling'), <CeilingForm {...props} />)}
    >
      {t('permissions.changeCeiling')}
    </Button>
  )
  return (
    <Section title={t('permissions.ceiling')} hint={t('permissions.ceilingHint')}>
      <Panel>
        <Stack gap="lg" align="flex-start">
          <Use
            label={t('permissions.stepsToday')}
            used={`${countToday}`}
            limit={dailyCount?.toString()}
            show={String}
          />
          <Use label={t('permissions.moneyToday')} used={sumToday} limit={dailySum ?? undefined} show={money} />
          {change}
        </Stack>
      </Panel>
    </Section>
  )
}

interface UseProps {
  label: string
  used: string
  limit?: string
  show: (value: string) => string
}

export function Use({ label, used, limit, show }: UseProps) {
  return (
    <Stack gap={6} w="100%">
      <Group justify="space-between" gap="xs">
        <Text c="dimmed">{label}</Text>
        <Text>
          <b>{show(used)}</b> {limit ? t('common.budget.of', { limit: show(limit) }) : t('common.budget.unlimited')}
        </Text>
      </Group>
      {limit && <Meter spent={used} limit={limit} />}
    </Stack>
  )
}

function CeilingForm({ memberId, permissions }: PartProps) {
  const [save] = useAction(SetDailyCeiling)
  const form = useForm({
    initialValues: { count: permissions.dailyCount?.toString() ?? '', sum: toTyped(permissions.dailySum) },
    validate: {
      count: (text) => (/^\d{0,9}$/.test(text.trim()) ? null : t('permissions.notACount')),
      sum: checkOptionalAmount,
    },
  })

  async function submit({ count, sum }: typeof form.values) {
    if (await save({ memberId, count: count.trim() ? Number(count) : null, sum: toAmount(sum) }, form)) closeDialog()
  }

  const optional = { placeholder: t('common.noLimit'), autoComplete: 'off' }
  return (
    <Form form={form} onSubmit={submit} onCancel={closeDialog}>
      <TextInput
        {...optional}
        label={t('permissions.stepsADay')}
        inputMode="numeric"
        data-autofocus
        {...form.getInputProps('count')}
      />
      <MoneyInput {...optional} label={t('permissions.moneyADay')} {...form.getInputProps('sum')} />
    </Form>
  )
}
