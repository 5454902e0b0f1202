import { Select, SimpleGrid, TagsInput } from '@mantine/core'
import { useForm, type UseFormReturnType } from '@mantine/form'
import { t } from 'i18next'
import type { Connection } from '@/features/connections/connectionQueries'
import { desk } from '@/features/desk/texts'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { keysOf } from '@/lib/i18n/texts'
import { useInstallation } from '@/lib/session'
import { announce } from '@/lib/toast'
import { Form } from '@/ui/Form'
import { CurrencySelect } from '@/ui/inputs'
import { Notice } from '@/ui/Notice'
import { kindOf } from './classWords'
import { FieldRules } from './FieldRules'
import type { Class, Operation } from './operationQueries'
import { operations } from './texts'

const ClassifyOperation = graphql(`
  mutation ClassifyOperation($id: ID!, $class: ClassInput!) {
    classifyOperation(id: $id, class: $class) {
      id
    }
  }
`)

const valuesOf = (known: Class) => ({
  effect: kindOf(known) as keyof typeof operations.class,
  recipientArguments: known.recipientArguments,
  messageArgument: known.messageArgument ?? '',
  amountArgument: known.amountArgument ?? '',
  unit: known.amountInCents ? 'cents' : 'whole',
  currency: known.currency ?? '',
  currencyArgument: known.currencyArgument ?? '',
  whose: (known.impersonal ? 'nobody' : known.customerFields.length ? 'customer' : 'unsaid') as keyof typeof desk.whose,
  customerFields: known.customerFields,
  fields: known.fields.map(({ path, treatment }) => ({ path, treatment })),
})

type ClassValues = ReturnType<typeof valuesOf>

function inputOf({
  effect,
  recipientArguments,
  messageArgument,
  amountArgument,
  unit,
  currency,
  currencyArgument,
  whose,
  customerFields,
  fields,
}: ClassValues) {
  const result = { fields, impersonal: whose === 'nobody', customerFields: whose === 'customer' ? customerFields : [] }
  if (effect === 'READ') return result
  const write = { effect, recipientArguments, messageArgument: messageArgument || null, ...result }
  if (!amountArgument) return write
  const money = currencyArgument ? { currencyArgument } : { currency: currency || null }
  return { ...write, amountArgument, amountInCents: unit === 'cents', ...money }
}

interface ClassProps {
  connection: Connection
  operation: Operation
  onDone: () => void
}

export function ClassForm({ connection, operation, onDone }: ClassProps) {
  const [classify] = useAction(ClassifyOperation)
  const form = useForm<ClassValues>({
    initialValues: valuesOf(operation.class ?? operation.suggestion),
    validate: {
      customerFields: (paths, { whose }) => (whose === 'customer' && !paths.length ? t('common.required') : null),
    },
  })
  const { effect, fields } = form.values

  async function submit(values: ClassValues) {
    if (!(await classify({ id: operation.id, class: inputOf(values) }, form))) return
    announce(t('common.saved'))
    onDone()
  }

  return (
    <Form
      form={form}
      onSubmit={submit}
      submitLabel={operation.class ? undefined : t('operations.confirmClass')}
      onCancel={onDone}
    >
      {!operation.class && (
        <Notice>{t(operation.changed ? 'operations.changedHint' : 'operations.suggestedHint')}</Notice>
      )}
      <Select
        label={t('operations.does')}
        description={t(`operations.classHint.${effect}`)}
        data={keysOf(operations.class).map((value) => ({ value, label: t(`operations.class.${value}`) }))}
        maxDropdownHeight={320}
        {...form.getInputProps('effect')}
      />
      {effect !== 'READ' && operation.arguments.length > 0 && (
        <ArgumentRoles form={form} paths={operation.arguments.map(({ path }) => path)} />
      )}
      <WhoseData form={form} paths={operation.resultFields} />
      <FieldRules
        operation={operation}
        onlyConfirmed={connection.modules.includes('HR')}
        rules={fields}
        onChange={(rules) => form.setFieldValue('fields', rules)}
      />
    </Form>
  )
}

function WhoseData({ form, paths }: { form: UseFormReturnType<ClassValues>; paths: string[] }) {
  const { whose } = form.values
  return (
    <>
      <Select
        label={t('desk.whoseData')}
        description={t(`desk.whoseHint.${whose}`)}
        data={keysOf(desk.whose).map((value) => ({ value, label: t(`desk.whose.${value}`) }))}
        {...form.getInputProps('whose')}
      />
      {whose === 'customer' && (
        <TagsInput
          label={t('desk.customerFields')}
          description={t('desk.customerFieldsHint')}
          data={paths}
          limit={100}
          maxTags={5}
          {...form.getInputProps('customerFields')}
        />
      )}
    </>
  )
}

function ArgumentRoles({ form, paths }: { form: UseFormReturnType<ClassValues>; paths: string[] }) {
  const { currency } = useInstallation()
  const { messageArgument, amountArgument, currencyArgument } = form.values
  const field = form.getInputProps
  // A saved path may lead into a free-form argument, and is then in no list.
  const choices = (none: string, saved: string) => ({
    data: [{ value: '', label: none }, ...new Set([...paths, saved].filter(Boolean))],
    searchable: paths.length > 12,
    limit: 100,
  })
  return (
    <>
      <TagsInput
        label={t('operations.recipients')}
        description={t('operations.recipientsHint')}
        placeholder={form.values.recipientArguments.length ? undefined : t('operations.noRecipients')}
        data={paths}
        limit={100}
        {...field('recipientArguments')}
      />
      <Select
        label={t('operations.message')}
        description={t('operations.messageHint')}
        {...choices(t('operations.noMessage'), messageArgument)}
        {...field('messageArgument')}
      />
      <SimpleGrid cols={{ xs: 2 }}>
        <Select
          label={t('operations.amount')}
          description={t('operations.amountHint')}
          {...choices(t('operations.noAmount'), amountArgument)}
          {...field('amountArgument')}
        />
        {amountArgument && (
          <>
            <Select
              label={t('operations.unit')}
              data={[
                { value: 'whole', label: t('operations.whole') },
                { value: 'cents', label: t('operations.cents') },
              ]}
              {...field('unit')}
            />
            <Select
              label={t('operations.currencyFrom')}
              {...choices(t('operations.noArgument'), currencyArgument)}
              {...field('currencyArgument')}
            />
            {!currencyArgument && (
              <CurrencySelect
                label={t('operations.currency')}
                data={[
                  { value: '', label: t('operations.ownCurrency', { currency }) },
                  ...Intl.supportedValuesOf('currency'),
                ]}
                onFocus={(event) => event.currentTarget.select()}
                {...field('currency', { withFocus: false })}
              />
            )}
          </>
        )}
      </SimpleGrid>
    </>
  )
}
