import { NumberInput, SimpleGrid } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useAction } from '@/lib/api/useAction'
import { changed } from '@/lib/changed'
import { announce } from '@/lib/toast'
import { checkAmount, MoneyInput, toAmount, toTyped } from '@/ui/amounts'
import { Form } from '@/ui/Form'
import { UpdateSettings } from './updateSettings'

const counts = [
  ['maxDepth', 10],
  ['maxOpenSubtasks', 100],
  ['maxPingPong', 20],
] as const

type Limits = Record<(typeof counts)[number][0], number> & { chainBrake: string }

const inputOf = (values: Limits) => ({
  chainBrake: toAmount(values.chainBrake),
  ...Object.fromEntries(counts.map(([name]) => [name, Number(values[name])])),
})

export function ChainLimits({
  settings: { maxDepth, maxOpenSubtasks, maxPingPong, chainBrake },
}: {
  settings: Limits
}) {
  const [update] = useAction(UpdateSettings)
  const form = useForm({
    initialValues: { maxDepth, maxOpenSubtasks, maxPingPong, chainBrake: toTyped(chainBrake) },
    validate: { chainBrake: checkAmount },
  })

  async function submit(values: Limits) {
    if (!(await update({ input: changed(inputOf(form.getInitialValues()), inputOf(values)) }, form))) return
    form.setInitialValues(values)
    announce(t('common.saved'))
  }

  return (
    <Form form={form} onSubmit={submit}>
      <SimpleGrid cols={{ xs: 2 }}>
        {counts.map(([name, max]) => (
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
        <MoneyInput
          label={t('settings.chainBrake')}
          description={t('settings.chainBrakeHint')}
          {...form.getInputProps('chainBrake')}
        />
      </SimpleGrid>
    </Form>
  )
}
