import {
  IconBell,
  IconBook2,
  IconChecklist,
  IconHome,
  IconInbox,
  IconLifebuoy,
  IconMessages,
  IconRepeat,
  IconSettings,
  IconSparkles,
  IconUsers,
} from '@tabler/icons-react'
import { t } from 'i18next'
import { useSession } from '@/lib/session'

/** The main pages that the viewer may open. */
export function usePlaces() {
  const { can } = useSession()
  const places = [
    { to: '/', label: t('home.title'), icon: IconHome, shown: true },
    { to: '/decisions', label: t('decisions.title'), icon: IconInbox, shown: true },
    { to: '/tasks', label: t('tasks.title'), icon: IconChecklist, shown: can('TASKS_VIEW') },
    { to: '/tickets', label: t('shell.tickets'), icon: IconLifebuoy, shown: can('TASKS_VIEW') },
    { to: '/team', label: t('members.title'), icon: IconUsers, shown: can('TEAM_VIEW') },
    { to: '/messages', label: t('messages.title'), icon: IconMessages, shown: can('TASKS_VIEW') },
    { to: '/agents', label: t('shell.agents'), icon: IconSparkles, shown: true },
    { to: '/knowledge', label: t('knowledge.title'), icon: IconBook2, shown: can('TASKS_VIEW') },
    { to: '/routines', label: t('shell.routines'), icon: IconRepeat, shown: can('TEAM_VIEW') },
    { to: '/notifications', label: t('notifications.title'), icon: IconBell, shown: true },
    { to: '/settings/{-$section}', label: t('settings.title'), icon: IconSettings, shown: true },
  ] as const
  return places.filter((place) => place.shown)
}
