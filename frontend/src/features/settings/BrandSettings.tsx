import { Select, SimpleGrid, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { changed } from '@/lib/changed'
import { languages } from '@/lib/i18n/language'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { checkOptionalAmount, MoneyInput, toAmount, toTyped } from '@/ui/amounts'
import { BudgetBar } from '@/ui/BudgetBar'
import { Form } from '@/ui/Form'
import { TimeZoneSelect } from '@/ui/inputs'
import { Panel, Section } from '@/ui/Page'
import { Pending } from '@/ui/states'
import { useBrandBudget } from './useBrandBudget'

const UpdateBrand = graphql(`
  mutation UpdateBrand($id: ID!, $input: BrandInput!) {
    updateBrand(id: $id, input: $input) {
      id
    }
  }
`)

export function BrandSettings() {
  const { can } = useSession()
  const { budget, error } = useBrandBudget()
  if (!budget && can('TEAM_VIEW')) return <Pending error={error} />
  return (
    <>
      <Section title={t('settings.sections.brand')}>
        <Panel>
          <BrandForm limit={budget?.limit} />
        </Panel>
      </Section>
      {budget && (
        <Section title={t('home.spend')}>
          <Panel>
            <BudgetBar budget={budget} />
          </Panel>
        </Section>
      )}
    </>
  )
}

/** The limit is undefined for a viewer who may not see it. */
function BrandForm({ limit }: { limit?: string | null }) {
  const { id, name, timeZone, language } = useSession().brand
  const [update] = useAction(UpdateBrand)
  const form = useForm({
    initialValues: { name, timeZone, language, monthlyBudget: toTyped(limit) },
    validate: { monthlyBudget: checkOptionalAmount },
  })
  const inputOf = (values: typeof form.values) => ({ ...values, monthlyBudget: toAmount(values.monthlyBudget) })

  async function submit(values: typeof form.values) {
    if (!(await update({ id, input: changed(inputOf(form.getInitialValues()), inputOf(values)) }, form))) return
    form.setInitialValues(values)
    announce(t('common.saved'))
  }

  return (
    <Form form={form} onSubmit={submit}>
      <SimpleGrid cols={{ xs: 2 }}>
        <TextInput label={t('common.name')} {...form.getInputProps('name')} />
        <MoneyInput
          label={t('members.field.monthlyBudget')}
          description={t('settings.brandBudget')}
          placeholder={limit === undefined ? undefined : t('common.noLimit')}
          {...form.getInputProps('monthlyBudget')}
        />
        <Select
          label={t('common.language')}
          description={t('settings.brandLanguage')}
          data={languages}
          {...form.getInputProps('language')}
        />
        <TimeZoneSelect description={t('settings.brandTimeZone')} {...form.getInputProps('timeZone')} />
      </SimpleGrid>
    </Form>
  )
}
