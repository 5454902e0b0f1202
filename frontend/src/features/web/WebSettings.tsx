import { Checkbox, NumberInput, Select, SimpleGrid, Stack, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { changed } from '@/lib/changed'
import { keysOf } from '@/lib/i18n/texts'
import { announce } from '@/lib/toast'
import { checkAmount, MoneyInput, toAmount, toTyped } from '@/ui/amounts'
import { Form } from '@/ui/Form'
import { exactText, SecretInput } from '@/ui/inputs'
import { Notice } from '@/ui/Notice'
import { Panel, Section } from '@/ui/Page'
import { Pending } from '@/ui/states'
import { describeProviders } from './providers'
import { web } from './texts'

const WebSettingsQuery = graphql(`
  query WebSettings {
    webSettings {
      provider
      providers
      hasBraveKey
      searxngUrl
      bravePrice
      anthropicPrice
      searchesPerDay
      pagesPerDay
      watchesPerMember
    }
  }
`)
const UpdateWebSettings = graphql(`
  mutation UpdateWebSettings($input: WebSettingsInput!) {
    updateWebSettings(input: $input) {
      provider
    }
  }
`)

type Settings = ResultOf<typeof WebSettingsQuery>['webSettings']

const valuesOf = (settings: Settings) => ({
  provider: settings.provider,
  braveApiKey: '',
  removeKey: false,
  searxngUrl: settings.searxngUrl ?? '',
  bravePrice: toTyped(settings.bravePrice),
  anthropicPrice: toTyped(settings.anthropicPrice),
  searchesPerDay: settings.searchesPerDay,
  pagesPerDay: settings.pagesPerDay,
  watchesPerMember: settings.watchesPerMember,
})

const inputOf = ({ removeKey, braveApiKey, ...values }: ReturnType<typeof valuesOf>) => ({
  ...values,
  braveApiKey: removeKey ? '' : braveApiKey.trim() || undefined,
  bravePrice: toAmount(values.bravePrice),
  anthropicPrice: toAmount(values.anthropicPrice),
  searchesPerDay: Number(values.searchesPerDay),
  pagesPerDay: Number(values.pagesPerDay),
  watchesPerMember: Number(values.watchesPerMember),
})

export function WebSettings() {
  const [{ data, error }] = useQuery({ query: WebSettingsQuery, requestPolicy: 'network-only' })
  return data ? <WebForm settings={data.webSettings} /> : <Pending error={error} />
}

function WebForm({ settings }: { settings: Settings }) {
  const [update] = useAction(UpdateWebSettings)
  const form = useForm({
    initialValues: valuesOf(settings),
    validate: { bravePrice: checkAmount, anthropicPrice: checkAmount },
  })
  const { provider, removeKey } = form.values
  const field = form.getInputProps
  const uses = (wanted: typeof provider) => provider === 'AUTO' || provider === wanted

  async function submit(values: typeof form.values) {
    if (!(await update({ input: changed(inputOf(form.getInitialValues()), inputOf(values)) }, form))) return
    const saved = { ...values, braveApiKey: '', removeKey: false }
    form.setValues(saved)
    form.resetDirty(saved)
    announce(t('common.saved'))
  }

  return (
    <Form form={form} onSubmit={submit} sticky={form.isDirty()}>
      <Stack gap="xl">
        <Section title={t('web.search')} hint={t('web.searchHint')}>
          <Notice tone={settings.providers.length ? 'green' : 'yellow'}>
            {describeProviders(settings.providers)} {!settings.providers.length && t('web.noProviderHint')}
          </Notice>
          <Panel>
            <Stack>
              <Select
                label={t('web.provider')}
                description={t(`web.providerHint.${provider}`)}
                data={keysOf(web.providers).map((value) => ({ value, label: t(`web.providers.${value}`) }))}
                {...field('provider')}
              />
              {uses('BRAVE') && (
                <SimpleGrid cols={{ xs: 2 }}>
                  <Stack gap="xs">
                    <SecretInput
                      label={t('web.braveApiKey')}
                      description={t('logins.secretHint')}
                      placeholder={settings.hasBraveKey ? t('mail.kept') : undefined}
                      autoComplete="new-password"
                      disabled={removeKey}
                      {...field('braveApiKey')}
                    />
                    {settings.hasBraveKey && (
                      <Checkbox label={t('web.removeKey')} {...field('removeKey', { type: 'checkbox' })} />
                    )}
                  </Stack>
                  <MoneyInput currency="USD" label={t('web.bravePrice')} {...field('bravePrice')} />
                </SimpleGrid>
              )}
              <SimpleGrid cols={{ xs: 2 }} display={provider === 'BRAVE' ? 'none' : undefined}>
                {uses('SEARXNG') && (
                  <TextInput
                    label={t('web.searxngUrl')}
                    description={t('web.searxngUrlHint')}
                    placeholder="https://"
                    inputMode="url"
                    {...exactText}
                    {...field('searxngUrl')}
                  />
                )}
                {uses('ANTHROPIC') && (
                  <MoneyInput
                    currency="USD"
                    label={t('web.anthropicPrice')}
                    description={t('web.anthropicPriceHint')}
                    {...field('anthropicPrice')}
                  />
                )}
              </SimpleGrid>
            </Stack>
          </Panel>
        </Section>
        <Section title={t('web.limits')} hint={t('web.limitsHint')}>
          <Panel>
            <SimpleGrid cols={{ xs: 3 }}>
              {(['searchesPerDay', 'pagesPerDay', 'watchesPerMember'] as const).map((name) => (
                <NumberInput
                  key={name}
                  label={t(`web.${name}`)}
                  allowDecimal={false}
                  allowNegative={false}
                  hideControls
                  {...field(name)}
                />
              ))}
            </SimpleGrid>
          </Panel>
        </Section>
      </Stack>
    </Form>
  )
}
