import { Button, SimpleGrid, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { formatDay } from '@/lib/dates'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { closeDialog } from '@/ui/dialogs'
import { checkChosen, checkFilled, Form } from '@/ui/Form'
import { PersonPicker } from './PersonPicker'

export const AbsenceFields = graphql(`
  fragment AbsenceFields on Absence {
    from
    until
    deputy {
      id
      name
    }
  }
`)
const SetAbsence = graphql(`
  mutation SetAbsence($brandId: ID!, $accountId: ID, $absence: AbsenceInput) {
    setAbsence(brandId: $brandId, accountId: $accountId, absence: $absence) {
      mailNotices
    }
  }
`)

type Absence = ResultOf<typeof AbsenceFields>

export const absenceWords = ({ from, until, deputy }: Absence) =>
  t('people.absentBetween', { from: formatDay(from), until: formatDay(until), name: deputy.name })

export function AbsenceForm({ accountId, absence }: { accountId: string; absence: Absence | null }) {
  const brandId = useSession().brand.id
  const [save, saving] = useAction(SetAbsence)
  const form = useForm({
    initialValues: { from: absence?.from ?? '', until: absence?.until ?? '', deputyId: absence?.deputy.id ?? '' },
    validate: { until: checkFilled, deputyId: checkChosen },
  })

  async function put(values: typeof form.values | null) {
    if (!(await save({ brandId, accountId, absence: values && { ...values, from: values.from || null } }, form))) return
    closeDialog()
    announce(t('common.saved'))
  }

  const end = absence && (
    <Button variant="default" disabled={saving} onClick={() => put(null)}>
      {t('people.endAbsence')}
    </Button>
  )
  return (
    <Form form={form} onSubmit={put} onCancel={closeDialog} aside={end}>
      <SimpleGrid cols={{ xs: 2 }}>
        <TextInput
          type="date"
          max="9999-12-31"
          label={t('people.from')}
          data-autofocus
          description={t('people.fromHint')}
          {...form.getInputProps('from')}
        />
        <TextInput type="date" max="9999-12-31" label={t('people.until')} {...form.getInputProps('until')} />
      </SimpleGrid>
      <PersonPicker
        label={t('people.deputy')}
        description={t('people.deputyHint')}
        placeholder=""
        except={accountId}
        field={form.getInputProps('deputyId')}
      />
    </Form>
  )
}
