import { Autocomplete, Button, Checkbox, Select, SimpleGrid, Text, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useState } from 'react'
import { useClient, useQuery } from 'urql'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { revealField, useAction } from '@/lib/api/useAction'
import { keysOf } from '@/lib/i18n/texts'
import { useInstallation } from '@/lib/session'
import { announce } from '@/lib/toast'
import { checkAmount, checkOptionalAmount } from '@/ui/amounts'
import { closeDialog } from '@/ui/dialogs'
import { checkFilled, Form } from '@/ui/Form'
import { SecretInput } from '@/ui/inputs'
import { Notice } from '@/ui/Notice'
import { Consent, Destination, destinationOf } from './Consent'
import { KnownModels, type Model } from './modelQueries'
import { blankFacts, factsOf, inputOf, valuesFor, valuesOf, type ModelValues } from './modelValues'
import { PriceFields } from './PriceFields'
import { providers } from './providers'
import { models } from './texts'

const SaveModel = graphql(`
  mutation SaveModel($input: ModelInput!) {
    saveModel(input: $input) {
      id
    }
  }
`)
const TestModel = graphql(`
  mutation TestModel($input: ModelInput!) {
    testModel(input: $input) {
      reachable
      callsTools
      text
      milliseconds
    }
  }
`)

const providerNamed = (label: string | null) => providers.find((provider) => provider.label === label)

const validate = {
  name: checkFilled,
  baseUrl: (address: string, values: ModelValues) => (values.protocol === 'OPENAI_CHAT' ? checkFilled(address) : null),
  inputPrice: checkAmount,
  outputPrice: (price: string, values: ModelValues) => (values.embeds ? null : checkAmount(price)),
  cacheReadPrice: checkOptionalAmount,
  cacheWritePrice: checkOptionalAmount,
}

/** `embeds` is fixed once a model is saved. */
export function ModelForm({ model, embeds }: { model?: Model; embeds: boolean }) {
  const offered = providers.filter(({ protocol }) => !embeds || protocol !== 'ANTHROPIC')
  const { currency } = useInstallation()
  const client = useClient()
  const [{ data }] = useQuery({ query: KnownModels })
  const [save] = useAction(SaveModel)
  const [test, testing] = useAction(TestModel)
  const [outcome, setOutcome] = useState<ResultOf<typeof TestModel>['testModel']>()
  const form = useForm<ModelValues>({
    initialValues: model ? valuesOf(model) : { ...valuesFor(offered[0], currency), embeds },
    validate,
    onValuesChange: () => setOutcome(undefined),
  })

  const { values, getInputProps: field } = form
  const provider = providerNamed(values.provider)
  const table = provider?.ownServer
    ? []
    : (data?.knownModels ?? []).filter((known) => known.protocol === values.protocol && known.embeds === embeds)
  const sourceOf = (name: string) => [...(model ? [model] : []), ...table].find((known) => known.name === name.trim())
  const input = {
    ...inputOf(values, model ? (model.name === values.name ? model : undefined) : sourceOf(values.name)),
    id: model?.id,
  }

  function rename(name: string) {
    const source = sourceOf(name)
    form.setFieldValue('name', name)
    if (source) form.setValues(factsOf(source))
    else if (!model && sourceOf(values.name)) form.setValues(blankFacts(currency, provider))
  }

  async function submit() {
    const destination = (await client.query(Destination, destinationOf(values), { requestPolicy: 'network-only' })).data
      ?.modelDestination
    const consent = !!destination?.hosted && destination.host === values.consent
    if (destination?.hosted && !consent) {
      form.setFieldError('consent', t('models.consentNeeded'))
      return revealField(form.getInputNode('consent'))
    }
    if (!(await save({ input: { ...input, consent } }, form))) return
    closeDialog()
    announce(t('common.saved'))
  }

  async function runTest() {
    if (!form.validate().hasErrors) setOutcome((await test({ input }, form))?.testModel)
  }

  return (
    <Form
      form={form}
      onSubmit={submit}
      onCancel={closeDialog}
      sticky
      aside={
        <Button variant="default" loading={testing} onClick={runTest}>
          {t('models.test')}
        </Button>
      }
    >
      <SimpleGrid cols={{ xs: provider ? 1 : 2 }}>
        <Select
          label={t('models.provider')}
          data={[...offered.map(({ label }) => label), { value: '', label: t('models.other') }]}
          maxDropdownHeight={320}
          data-autofocus
          value={values.provider}
          onChange={(label) => {
            form.setValues({ ...valuesFor(providerNamed(label), currency), embeds })
            form.clearErrors()
          }}
        />
        {!provider && (
          <Select
            label={t('models.protocol')}
            data={keysOf(models.protocols)
              .filter((value) => !embeds || value !== 'ANTHROPIC')
              .map((value) => ({ value, label: t(`models.protocols.${value}`) }))}
            {...field('protocol')}
          />
        )}
      </SimpleGrid>
      {(!provider || provider.ownServer) && (
        <TextInput
          label={t('models.baseUrl')}
          inputMode="url"
          autoCapitalize="none"
          placeholder="https://models.example.org/v1"
          {...field('baseUrl')}
        />
      )}
      <Autocomplete
        label={t('models.name')}
        description={t(embeds ? 'models.embeddingNameHint' : 'models.nameHint')}
        placeholder={table.length ? t('models.namePrompt') : undefined}
        autoCapitalize="none"
        data={table.map(({ name }) => name)}
        {...field('name')}
        onChange={rename}
      />
      <SecretInput
        label={t('models.apiKey')}
        description={t('models.apiKeyHint')}
        autoComplete="new-password"
        disabled={values.removeKey}
        placeholder={
          model?.hasApiKey ? t('models.apiKeyKept') : provider?.ownServer ? t('models.apiKeyOptional') : undefined
        }
        {...field('apiKey')}
      />
      {model?.hasApiKey && <Checkbox label={t('models.removeKey')} {...field('removeKey', { type: 'checkbox' })} />}
      {values.provider === 'Ollama' && !embeds && <Notice tone="gray">{t('models.ollamaContext')}</Notice>}
      <PriceFields form={form} listed={sourceOf(values.name)?.prices} />
      <Consent form={form} />
      {outcome && (
        <Notice reveal tone={!outcome.reachable ? 'red' : outcome.callsTools || embeds ? 'green' : 'yellow'}>
          {outcome.text}{' '}
          <Text span size="xs">
            {t('models.testTime', { milliseconds: outcome.milliseconds })}
          </Text>
        </Notice>
      )}
    </Form>
  )
}
