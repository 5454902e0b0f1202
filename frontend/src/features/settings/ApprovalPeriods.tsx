import { NumberInput, SimpleGrid, Text } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useAction } from '@/lib/api/useAction'
import { changed } from '@/lib/changed'
import { announce } from '@/lib/toast'
import { checkFilled, Form } from '@/ui/Form'
import { UpdateSettings } from './updateSettings'

const periods = ['approvalReminderHours', 'approvalEscalationHours', 'approvalExpiryHours'] as const

const byPeriod = <Value,>(valueOf: (name: (typeof periods)[number]) => Value) =>
  Object.fromEntries(periods.map((name) => [name, valueOf(name)]))

export function ApprovalPeriods({ settings }: { settings: Record<(typeof periods)[number], number> }) {
  const [update] = useAction(UpdateSettings)
  const form = useForm({
    initialValues: byPeriod<number | string>((name) => settings[name]),
    validate: byPeriod(() => (hours: number | string) => checkFilled(String(hours))),
  })
  const inputOf = (values: typeof form.values) => byPeriod((name) => Number(values[name]))

  async function submit(values: typeof form.values) {
    if (!(await update({ input: changed(inputOf(form.getInitialValues()), inputOf(values)) }, form))) return
    form.setInitialValues(values)
    announce(t('common.saved'))
  }

  const unit = (
    <Text size="xs" c="dimmed">
      {t('settings.hours')}
    </Text>
  )
  return (
    <Form form={form} onSubmit={submit}>
      <SimpleGrid cols={{ sm: 3 }}>
        {periods.map((name) => (
          <NumberInput
            key={name}
            label={t(`settings.${name}`)}
            description={t(`settings.${name}Hint`)}
            min={0}
            max={720}
            allowDecimal={false}
            rightSection={unit}
            rightSectionWidth={44}
            rightSectionPointerEvents="none"
            {...form.getInputProps(name)}
          />
        ))}
      </SimpleGrid>
    </Form>
  )
}
