import { Button, CloseButton, Group, Input, NumberInput, SimpleGrid, Stack, Switch } from '@mantine/core'
import { useForm } from '@mantine/form'
import { IconPlus } from '@tabler/icons-react'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { changed } from '@/lib/changed'
import { announce } from '@/lib/toast'
import { checkAmount, MoneyInput, toAmount, toTyped } from '@/ui/amounts'
import { checkChosen, Form } from '@/ui/Form'
import { CurrencySelect } from '@/ui/inputs'
import { Panel, Section } from '@/ui/Page'
import { Pending } from '@/ui/states'
import { ApprovalPeriods } from './ApprovalPeriods'
import { ChainLimits } from './ChainLimits'
import { UpdateSettings } from './updateSettings'

const SettingsQuery = graphql(`
  query Settings {
    settings {
      aiEnabled
      teamEnabled
      currency
      defaultMonthlyBudget
      sessionSteps
      maxSessions
      maxPingPong
      maxDepth
      maxOpenSubtasks
      chainBrake
      approvalReminderHours
      approvalEscalationHours
      approvalExpiryHours
      exchangeRates {
        currency
        rate
      }
    }
  }
`)

type Settings = ResultOf<typeof SettingsQuery>['settings']

export function InstallationSettings() {
  const [{ data, error }] = useQuery({ query: SettingsQuery, requestPolicy: 'network-only' })
  const [update] = useAction(UpdateSettings)
  if (!data) return <Pending error={error} />
  return (
    <>
      <Section title={t('settings.switches')} hint={t('settings.switchesHint')}>
        <Panel>
          <Stack>
            {(['aiEnabled', 'teamEnabled'] as const).map((name) => (
              <Switch
                key={name}
                label={t(`settings.${name}`)}
                checked={data.settings[name]}
                onChange={(event) => update({ input: { [name]: event.currentTarget.checked } })}
              />
            ))}
          </Stack>
        </Panel>
      </Section>
      <Section title={t('settings.moneyAndLimits')}>
        <Panel>
          <LimitsForm settings={data.settings} />
        </Panel>
      </Section>
      <Section title={t('settings.chains')} hint={t('settings.chainsHint')}>
        <Panel>
          <ChainLimits settings={data.settings} />
        </Panel>
      </Section>
      <Section title={t('settings.approvals')} hint={t('settings.approvalsHint')}>
        <Panel>
          <ApprovalPeriods settings={data.settings} />
        </Panel>
      </Section>
    </>
  )
}

const limits = [
  ['sessionSteps', 200],
  ['maxSessions', 100],
] as const

const valuesOf = ({ currency, defaultMonthlyBudget, exchangeRates, sessionSteps, maxSessions }: Settings) => ({
  currency,
  defaultMonthlyBudget: toTyped(defaultMonthlyBudget),
  exchangeRates: exchangeRates.map((row) => ({ currency: row.currency, rate: toTyped(row.rate) })),
  sessionSteps,
  maxSessions,
})

const inputOf = (values: ReturnType<typeof valuesOf>) => ({
  currency: values.currency,
  defaultMonthlyBudget: toAmount(values.defaultMonthlyBudget),
  exchangeRates: values.exchangeRates.map(({ currency, rate }) => ({ currency, rate: toAmount(rate) ?? '0' })),
  ...Object.fromEntries(limits.map(([name]) => [name, Number(values[name])])),
})

function LimitsForm({ settings }: { settings: Settings }) {
  const [update] = useAction(UpdateSettings)
  const form = useForm({
    initialValues: valuesOf(settings),
    validate: { defaultMonthlyBudget: checkAmount, exchangeRates: { currency: checkChosen, rate: checkAmount } },
  })
  const { currency, exchangeRates } = form.values

  async function submit(values: typeof form.values) {
    const input = changed(inputOf(form.getInitialValues()), inputOf(values))
    if (!(await update({ input }, form))) return
    form.setInitialValues(values)
    announce(t('common.saved'))
  }

  return (
    <Form form={form} onSubmit={submit}>
      <SimpleGrid cols={{ xs: 2 }}>
        <CurrencySelect
          label={t('settings.currency')}
          description={t('settings.currencyHint')}
          {...form.getInputProps('currency')}
        />
        <MoneyInput
          label={t('settings.defaultBudget')}
          currency={currency}
          {...form.getInputProps('defaultMonthlyBudget')}
        />
      </SimpleGrid>
      <Input.Wrapper
        label={t('settings.rates')}
        labelElement="div"
        description={t('settings.ratesHint')}
        error={form.errors.exchangeRates}
      >
        <Stack gap="xs" mb={6} align="flex-start">
          {exchangeRates.map((row, index) => (
            <Group key={index} gap="xs" wrap="nowrap" align="flex-start" maw={360}>
              <CurrencySelect
                aria-label={t('settings.currency')}
                leftSection="1"
                {...form.getInputProps(`exchangeRates.${index}.currency`)}
              />
              <MoneyInput
                aria-label={t('settings.rate', { currency: row.currency })}
                leftSection="="
                currency={currency}
                {...form.getInputProps(`exchangeRates.${index}.rate`)}
              />
              <CloseButton
                mt={4}
                aria-label={t('common.removeNamed', { name: row.currency })}
                onClick={() => form.removeListItem('exchangeRates', index)}
              />
            </Group>
          ))}
          <Button
            variant="default"
            size="xs"
            leftSection={<IconPlus size={14} />}
            data-path="exchangeRates"
            onClick={() => form.insertListItem('exchangeRates', { currency: '', rate: '' })}
          >
            {t('settings.addRate')}
          </Button>
        </Stack>
      </Input.Wrapper>
      <SimpleGrid cols={{ xs: 2 }}>
        {limits.map(([name, max]) => (
          <NumberInput
            key={name}
            label={t(`settings.${name}`)}
            description={t(`settings.${name}Hint`)}
            min={1}
            max={max}
            allowDecimal={false}
            hideControls
            {...form.getInputProps(name)}
          />
        ))}
      </SimpleGrid>
    </Form>
  )
}
