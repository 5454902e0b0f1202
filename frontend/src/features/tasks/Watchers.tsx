import { CloseButton, Group, Stack } from '@mantine/core'
import { t } from 'i18next'
import { ColleaguePicker } from '@/features/people/ColleaguePicker'
import type { Colleague } from '@/features/people/useColleagues'
import { useSession, type Account } from '@/lib/session'
import { AccountName } from '@/ui/AccountName'

interface WatchersProps {
  watchers: Account[]
  /** Whom the viewer may add. */
  candidates: Colleague[]
  onChange: (accountId: string, watching: boolean) => void
}

export function Watchers({ watchers, candidates, onChange }: WatchersProps) {
  const { viewer, can } = useSession()
  const mayChange = (account: Account) => account.id === viewer.id || can('TASKS_EDIT')
  const others = candidates.filter(({ account }) => mayChange(account) && !watchers.some(({ id }) => id === account.id))
  return (
    <Stack gap={2}>
      {watchers.map((account) => (
        <Group key={account.id} justify="space-between" gap={4} wrap="nowrap" pl={12} pr={4} mih={34}>
          <AccountName account={account} />
          {mayChange(account) && (
            <CloseButton
              iconSize={15}
              aria-label={t('common.removeNamed', { name: account.name })}
              onClick={() => onChange(account.id, false)}
            />
          )}
        </Group>
      ))}
      {(others.length > 0 || !watchers.length) && (
        <ColleaguePicker
          aria-label={t('tasks.addWatcher')}
          placeholder={t('tasks.addWatcher')}
          colleagues={others}
          onChoose={(id) => id && onChange(id, true)}
        />
      )}
    </Stack>
  )
}
