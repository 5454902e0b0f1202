import { useSession } from '@/lib/session'

/** The parts of the settings that the viewer may open. */
export function useSections() {
  const { can, me } = useSession()
  const sections = [
    { group: 'you', section: 'profile', shown: true },
    { group: 'you', section: 'security', shown: true },
    { group: 'you', section: 'my-mail', shown: can('ACCESS_DELEGATE') },
    { group: 'you', section: 'my-chats', shown: true },
    { group: 'you', section: 'tokens', shown: true },
    { group: 'brand', section: 'brand', shown: can('BRAND_MANAGE') },
    { group: 'brand', section: 'hiring', shown: can('TEAM_MANAGE') && can('TEAM_VIEW') },
    { group: 'brand', section: 'blocked-sites', shown: can('TEAM_MANAGE') && can('TEAM_VIEW') },
    { group: 'brand', section: 'connections', shown: can('CONNECTIONS_MANAGE') || can('TEAM_MANAGE') },
    { group: 'brand', section: 'mail', shown: can('CONNECTIONS_MANAGE') || (can('TEAM_MANAGE') && can('TEAM_VIEW')) },
    { group: 'brand', section: 'desk', shown: can('TASKS_VIEW') && (can('CONNECTIONS_MANAGE') || can('TEAM_MANAGE')) },
    { group: 'brand', section: 'mailboxes', shown: can('CONNECTIONS_MANAGE') },
    { group: 'brand', section: 'chats', shown: can('CONNECTIONS_MANAGE') },
    { group: 'brand', section: 'webhooks', shown: can('CONNECTIONS_MANAGE') },
    { group: 'brand', section: 'people', shown: can('PEOPLE_MANAGE') },
    { group: 'brand', section: 'teams', shown: can('PEOPLE_MANAGE') },
    { group: 'brand', section: 'roles', shown: can('PEOPLE_MANAGE') },
    { group: 'brand', section: 'agents', shown: can('BRAND_MANAGE') && can('CONNECTIONS_MANAGE') },
    { group: 'brand', section: 'audit', shown: can('AUDIT_VIEW') },
    { group: 'installation', section: 'models', shown: me.isOperator },
    { group: 'installation', section: 'sign-on', shown: me.isOperator },
    { group: 'installation', section: 'accounts', shown: me.isOperator },
    { group: 'installation', section: 'instructions', shown: me.isOperator },
    { group: 'installation', section: 'learning', shown: me.isOperator },
    { group: 'installation', section: 'web', shown: me.isOperator },
    { group: 'installation', section: 'privacy', shown: me.isOperator },
    { group: 'installation', section: 'retention', shown: me.isOperator },
    { group: 'installation', section: 'installation', shown: me.isOperator },
    { group: 'installation', section: 'backups', shown: me.isOperator },
    { group: 'installation', section: 'system', shown: me.isOperator },
    { group: 'installation', section: 'installation-log', shown: me.isOperator },
  ] as const
  return sections.filter(({ shown }) => shown)
}
