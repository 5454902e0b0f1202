import { Select, SimpleGrid, Stack, TextInput } from '@mantine/core'
import type { GetInputPropsReturnType } from '@mantine/form'
import { t } from 'i18next'
import { keysOf } from '@/lib/i18n/texts'
import { Disclosure } from '@/ui/Disclosure'
import { exactText, SecretInput } from '@/ui/inputs'
import type { LoginValues } from './login'
import { RedirectAddress } from './RedirectAddress'
import { logins } from './texts'

interface LoginProps {
  kind: LoginValues['login']
  field: (name: keyof LoginValues) => GetInputPropsReturnType
  /** The system names its sign-in service by itself, as an MCP server does. */
  discovers?: boolean
  /** A stored login can be kept. */
  keepable?: boolean
}

export function LoginInputs({ kind, field, discovers, keepable }: LoginProps) {
  const kinds = keysOf(logins.kind).map((value) => ({ value, label: t(`logins.kind.${value}`) }))
  const byConsent = kind === 'OAUTH_CONSENT'
  const byOAuth = byConsent || kind === 'OAUTH_CLIENT'
  const details = kind && kind !== 'NONE' && (
    <Stack>
      {byConsent && <RedirectAddress />}
      <SimpleGrid cols={{ xs: kind === 'BEARER' ? 1 : 2 }}>
        {kind === 'BASIC' && <TextInput label={t('logins.username')} {...exactText} {...field('username')} />}
        {kind === 'HEADER' && (
          <TextInput label={t('logins.header')} placeholder="X-Api-Key" {...exactText} {...field('header')} />
        )}
        {byOAuth && <TextInput label={t('logins.clientId')} {...exactText} {...field('clientId')} />}
        <SecretInput
          label={t(`logins.secret.${kind}`)}
          description={t('logins.secretHint')}
          autoComplete="new-password"
          {...field('secret')}
        />
        {byConsent && (
          <TextInput
            label={t('logins.authorizationUrl')}
            inputMode="url"
            {...exactText}
            {...field('authorizationUrl')}
          />
        )}
        {byOAuth && <TextInput label={t('logins.tokenUrl')} inputMode="url" {...exactText} {...field('tokenUrl')} />}
        {byOAuth && (
          <TextInput
            label={t('logins.scopes')}
            description={t('logins.scopesHint')}
            {...exactText}
            {...field('scopes')}
          />
        )}
      </SimpleGrid>
    </Stack>
  )
  return (
    <>
      <Select
        label={t('logins.title')}
        data={keepable ? [{ value: '', label: t('logins.keep') }, ...kinds] : kinds}
        maxDropdownHeight={320}
        {...field('login')}
      />
      {discovers && byConsent ? <Disclosure label={t('logins.ownApp')}>{details}</Disclosure> : details}
    </>
  )
}
