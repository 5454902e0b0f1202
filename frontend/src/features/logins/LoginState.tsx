import { Button, Group, Text } from '@mantine/core'
import { t } from 'i18next'
import { useSession } from '@/lib/session'
import { Ago } from '@/ui/Ago'
import { Notice } from '@/ui/Notice'
import type { Login } from './login'
import { useConsent } from './useConsent'

interface StateProps {
  login: Login
  trouble: { detail: string; since: string } | null
  /** What to do about trouble, unless that says so itself. */
  remedy?: string
  /** It is the viewer's own, so they need no right to mend it. */
  own?: boolean
  onEdit: () => void
}

/** What keeps a mail server, a mailbox or a connection from working, with the way to mend it. */
export function LoginState({ login, trouble, remedy, own, onEdit }: StateProps) {
  const mayMend = useSession().can('CONNECTIONS_MANAGE') || own
  const [giveConsent, starting] = useConsent()
  const consent = mayMend && login.kind === 'OAUTH_CONSENT' && (
    <Button
      size="xs"
      variant={login.needsConsent ? 'filled' : 'default'}
      loading={starting}
      onClick={() => giveConsent(login.id)}
    >
      {t(login.needsConsent ? 'logins.give' : 'logins.giveAgain')}
    </Button>
  )

  if (login.needsConsent) return <Notice action={consent}>{t('logins.needsConsentHint')}</Notice>
  if (!trouble) return null
  return (
    <Notice tone="red">
      <b>{t('logins.broken')}</b> · <Ago time={trouble.since} />
      <Text>{trouble.detail}</Text>
      {remedy && <Text mt={4}>{remedy}</Text>}
      {mayMend && (
        <Group gap="xs" mt="xs">
          <Button variant="default" size="xs" onClick={onEdit}>
            {t('common.edit')}
          </Button>
          {consent}
        </Group>
      )}
    </Notice>
  )
}
