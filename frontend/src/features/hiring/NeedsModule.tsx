import { t } from 'i18next'
import { useSession } from '@/lib/session'
import { ButtonLink } from '@/ui/links'
import { Notice } from '@/ui/Notice'
import type { Profile } from './profileQuery'

export function NeedsModule({ profile: { available, module } }: { profile: Pick<Profile, 'available' | 'module'> }) {
  const { can } = useSession()
  if (available || !module) return null
  const connect = (can('CONNECTIONS_MANAGE') || can('TEAM_MANAGE')) && (
    <ButtonLink to="/settings/{-$section}" params={{ section: 'connections' }} variant="default" size="xs">
      {t('hiring.toConnections')}
    </ButtonLink>
  )
  return <Notice action={connect}>{t('hiring.needs', { module: t(`connections.module.${module}`) })}</Notice>
}
