import { CloseButton, Group, Stack, type StackProps } from '@mantine/core'
import { t } from 'i18next'
import type { Account } from '@/lib/session'
import { AccountName } from '@/ui/AccountName'
import { ColleaguePicker } from './ColleaguePicker'
import type { Colleague } from './useColleagues'

interface ListProps extends Pick<StackProps, 'mb'> {
  accounts: Account[]
  /** Whom the viewer may add. */
  candidates: Colleague[]
  addLabel: string
  mayChange?: (account: Account) => boolean
  onChange: (accountId: string, listed: boolean) => void
}

/** Some colleagues, with a way to add and remove each. */
export function AccountList({ accounts, candidates, addLabel, mayChange = () => true, onChange, mb }: ListProps) {
  const others = candidates.filter(({ account }) => mayChange(account) && !accounts.some(({ id }) => id === account.id))
  return (
    <Stack gap={2} mb={mb}>
      {accounts.map((account) => (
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
      {(others.length > 0 || !accounts.length) && (
        <ColleaguePicker
          aria-label={addLabel}
          placeholder={addLabel}
          colleagues={others}
          onChoose={(id) => id && onChange(id, true)}
        />
      )}
    </Stack>
  )
}
