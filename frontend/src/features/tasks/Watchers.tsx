import { t } from 'i18next'
import { AccountList } from '@/features/people/AccountList'
import type { Colleague } from '@/features/people/useColleagues'
import { useSession, type Account } from '@/lib/session'

interface WatchersProps {
  watchers: Account[]
  /** Whom the viewer may add. */
  candidates: Colleague[]
  onChange: (accountId: string, watching: boolean) => void
}

export function Watchers({ watchers, ...props }: WatchersProps) {
  const { viewer, can } = useSession()
  const mayChange = (account: Account) => account.id === viewer.id || can('TASKS_EDIT')
  return <AccountList accounts={watchers} addLabel={t('tasks.addWatcher')} mayChange={mayChange} {...props} />
}
