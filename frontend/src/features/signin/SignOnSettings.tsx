import { Button, Radio, SimpleGrid, Stack, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { CopyField } from '@/features/logins/RedirectAddress'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { formatTime } from '@/lib/dates'
import { keysOf } from '@/lib/i18n/texts'
import { announce } from '@/lib/toast'
import { confirmRemoval } from '@/ui/dialogs'
import { Disclosure } from '@/ui/Disclosure'
import { checkChosen, checkFilled, Form } from '@/ui/Form'
import { SecretInput } from '@/ui/inputs'
import { Notice } from '@/ui/Notice'
import { Panel, Section } from '@/ui/Page'
import { Pending } from '@/ui/states'
import { RuleFields } from './RuleFields'
import { SignOnQuery, valuesOf, type ProviderValues, type SignOn } from './signOnQuery'
import { signin } from './texts'
import { leaveFor } from './trip'

const Save = graphql(`
  mutation SaveIdentityProvider($input: IdentityProviderInput!) {
    saveIdentityProvider(input: $input) {
      issuer
    }
  }
`)
const Remove = graphql(`
  mutation RemoveIdentityProvider {
    removeIdentityProvider
  }
`)
const Try = graphql(`
  mutation TrySignOn {
    trySignOn
  }
`)

export function SignOnSettings() {
  const [{ data, error }] = useQuery({ query: SignOnQuery })
  if (!data) return <Pending error={error} />
  return (
    <Section title={t('settings.sections.sign-on')} hint={t('signin.signOnHint')}>
      <ProviderForm key={String(!data.signOnSettings.provider)} settings={data.signOnSettings} />
    </Section>
  )
}

function ProviderForm({ settings }: { settings: SignOn }) {
  const { provider, redirectUrl, brands } = settings
  const [save] = useAction(Save)
  const [remove] = useAction(Remove)
  const [begin, leaving] = useAction(Try)
  const form = useForm<ProviderValues>({
    initialValues: valuesOf(settings),
    validate: {
      name: checkFilled,
      issuer: checkFilled,
      clientId: checkFilled,
      rules: { group: checkFilled, roleId: checkChosen },
    },
  })

  async function store(values: ProviderValues) {
    const rules = values.rules.map(({ group, brandId, roleId }) => ({ group, brandId, roleId }))
    const saved = await save({ input: { ...values, scopes: [values.scopes], rules } }, form)
    if (!saved) return false
    const stored = { ...values, issuer: saved.saveIdentityProvider.issuer, clientSecret: '' }
    form.setValues(stored)
    form.resetDirty(stored)
    return true
  }

  async function tryIt() {
    if (form.isDirty() && (form.validate().hasErrors || !(await store(form.values)))) return
    const begun = await begin({})
    if (begun) leaveFor(begun.trySignOn)
  }

  const trial = (
    <Button variant="default" size="xs" loading={leaving} onClick={tryIt}>
      {t(form.isDirty() ? 'signin.saveAndTry' : 'signin.try')}
    </Button>
  )
  const removal = provider && (
    <Button
      variant="subtle"
      color="red"
      onClick={() => confirmRemoval(provider.name, t('signin.removeHint'), () => remove({}))}
    >
      {t('common.remove')}
    </Button>
  )
  return (
    <>
      {provider && (
        <Notice tone={provider.triedAt ? 'green' : 'yellow'} action={trial}>
          {provider.triedAt ? t('signin.tried', { time: formatTime(provider.triedAt) }) : t('signin.untried')}
        </Notice>
      )}
      <Panel>
        <Form
          form={form}
          onSubmit={async (values) => (await store(values)) && announce(t('common.saved'))}
          aside={removal}
        >
          <CopyField label={t('logins.redirect')} description={t('signin.redirectHint')} value={redirectUrl} />
          <SimpleGrid cols={{ sm: 2 }}>
            <TextInput label={t('common.name')} description={t('signin.nameHint')} {...form.getInputProps('name')} />
            <TextInput
              label={t('signin.issuer')}
              description={t('signin.issuerHint')}
              inputMode="url"
              autoCapitalize="none"
              {...form.getInputProps('issuer')}
            />
            <TextInput label={t('signin.clientId')} autoComplete="off" {...form.getInputProps('clientId')} />
            <SecretInput
              label={t('signin.clientSecret')}
              placeholder={provider ? t('signin.secretKept') : undefined}
              autoComplete="new-password"
              {...form.getInputProps('clientSecret')}
            />
          </SimpleGrid>
          <Disclosure label={t('signin.claims')}>
            <SimpleGrid cols={{ sm: 2 }}>
              <TextInput
                label={t('signin.extraScopes')}
                description={t('signin.extraScopesHint')}
                {...form.getInputProps('scopes')}
              />
              <TextInput
                label={t('signin.groupsClaim')}
                description={t('signin.groupsClaimHint')}
                {...form.getInputProps('groupsClaim')}
              />
            </SimpleGrid>
          </Disclosure>
          <RuleFields form={form} brands={brands} />
          <Radio.Group label={t('signin.signOnMode')} {...form.getInputProps('mode')}>
            <Stack gap="xs" my="xs">
              {keysOf(signin.mode).map((mode) => (
                <Radio
                  key={mode}
                  value={mode}
                  label={t(`signin.mode.${mode}`)}
                  description={t(`signin.modeHint.${mode}`)}
                  disabled={mode === 'REQUIRED' && !provider?.triedAt}
                />
              ))}
            </Stack>
          </Radio.Group>
        </Form>
      </Panel>
    </>
  )
}
