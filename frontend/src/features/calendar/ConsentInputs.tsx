import { List, SimpleGrid, TextInput } from '@mantine/core'
import type { UseFormReturnType } from '@mantine/form'
import { t } from 'i18next'
import { RedirectAddress } from '@/features/logins/RedirectAddress'
import { Disclosure } from '@/ui/Disclosure'
import { exactText, SecretInput } from '@/ui/inputs'
import type { CalendarValues } from './calendarValues'

interface ConsentProps {
  form: UseFormReturnType<CalendarValues>
  provider: 'GOOGLE' | 'MICROSOFT'
  /** What an empty field says where a stored value stays. */
  kept?: string
}

export function ConsentInputs({ form, provider, kept }: ConsentProps) {
  const field = form.getInputProps
  return (
    <>
      <Disclosure label={t('calendar.guide')}>
        <List type="ordered" size="sm" spacing={6} pr="md">
          {t(`calendar.steps.${provider}`)
            .split('\n')
            .map((step) => (
              <List.Item key={step}>{step}</List.Item>
            ))}
        </List>
      </Disclosure>
      <RedirectAddress />
      <SimpleGrid cols={{ xs: 2 }}>
        <TextInput label={t('logins.clientId')} {...exactText} {...field('clientId')} />
        <SecretInput
          label={t('logins.secret.OAUTH_CONSENT')}
          description={t('logins.secretHint')}
          placeholder={kept}
          autoComplete="new-password"
          {...field('clientSecret')}
        />
      </SimpleGrid>
      {provider === 'GOOGLE' ? (
        <TextInput label={t('calendar.account')} inputMode="email" {...exactText} {...field('username')} />
      ) : (
        <TextInput
          label={t('calendar.tenant')}
          description={t('calendar.tenantHint')}
          placeholder={kept}
          {...exactText}
          {...field('tenant')}
        />
      )}
    </>
  )
}
