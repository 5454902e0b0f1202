import { SimpleGrid, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useHiringDefaults, type DefaultValues } from '@/features/members/hiringDefaults'
import { HoursInput } from '@/features/members/HoursInput'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { checkOptionalAmount, MoneyInput, toAmount } from '@/ui/amounts'
import { Form } from '@/ui/Form'
import { Panel, Section } from '@/ui/Page'
import { Pending } from '@/ui/states'

const SetHiringDefaults = graphql(`
  mutation SetHiringDefaults($brandId: ID!, $input: HiringDefaultsInput!) {
    setHiringDefaults(brandId: $brandId, input: $input) {
      id
    }
  }
`)

export function HiringSettings() {
  const { defaults, error } = useHiringDefaults()
  if (!defaults) return <Pending error={error} />
  return (
    <Section title={t('settings.sections.hiring')} hint={t('settings.hiringHint')}>
      <Panel>
        <DefaultsForm initialValues={defaults} />
      </Panel>
    </Section>
  )
}

function DefaultsForm({ initialValues }: { initialValues: DefaultValues }) {
  const brandId = useSession().brand.id
  const [save] = useAction(SetHiringDefaults)
  const form = useForm({
    initialValues,
    validate: { monthlyBudget: checkOptionalAmount, dailyBudget: checkOptionalAmount },
  })

  async function submit({ monthlyBudget, dailyBudget, tone, workingHours }: DefaultValues) {
    const input = {
      monthlyBudget: toAmount(monthlyBudget),
      dailyBudget: toAmount(dailyBudget),
      tone: tone || null,
      workingHours,
    }
    if (await save({ brandId, input }, form)) announce(t('common.saved'))
  }

  return (
    <Form form={form} onSubmit={submit}>
      <SimpleGrid cols={{ xs: 2 }}>
        <MoneyInput
          label={t('members.field.monthlyBudget')}
          placeholder={t('settings.installationDefault')}
          {...form.getInputProps('monthlyBudget')}
        />
        <MoneyInput
          label={t('members.field.dailyBudget')}
          placeholder={t('common.noLimit')}
          {...form.getInputProps('dailyBudget')}
        />
      </SimpleGrid>
      <TextInput label={t('members.field.tone')} placeholder={t('members.hint.tone')} {...form.getInputProps('tone')} />
      <HoursInput {...form.getInputProps('workingHours')} />
    </Form>
  )
}
