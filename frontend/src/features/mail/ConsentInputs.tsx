import { List, SimpleGrid, TextInput } from '@mantine/core'
import type { GetInputPropsReturnType } from '@mantine/form'
import { t } from 'i18next'
import type { ReactNode } from 'react'
import { RedirectAddress } from '@/features/logins/RedirectAddress'
import { Disclosure } from '@/ui/Disclosure'
import { exactText, SecretInput } from '@/ui/inputs'

interface ConsentProps {
  provider: 'GOOGLE' | 'MICROSOFT'
  field: (name: 'clientId' | 'clientSecret' | 'tenant') => GetInputPropsReturnType
  /** How to register the app, one step a line. */
  steps: string
  /** What an empty field says where a stored value stays. */
  kept?: string
  /** Further fields. */
  children?: ReactNode
}

/** The app that is registered at Google or Microsoft for a mail server, a mailbox or a calendar. */
export function ConsentInputs({ provider, field, steps, kept, children }: ConsentProps) {
  return (
    <>
      <Disclosure label={t('mail.guide')}>
        <List type="ordered" size="sm" spacing={6} pr="md">
          {steps.split('\n').map((step) => (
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
        {children}
        {provider === 'MICROSOFT' && (
          <TextInput
            label={t('mail.tenant')}
            description={t('mail.tenantHint')}
            placeholder={kept}
            {...exactText}
            {...field('tenant')}
          />
        )}
      </SimpleGrid>
    </>
  )
}
