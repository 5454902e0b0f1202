import { CloseButton, Group, Stack } from '@mantine/core'
import { t } from 'i18next'
import type { ReactNode } from 'react'
import { useQuery } from 'urql'
import { ColleaguePicker } from '@/features/people/ColleaguePicker'
import { useColleagues } from '@/features/people/useColleagues'
import { useSession, type Account } from '@/lib/session'
import { AccountName } from '@/ui/AccountName'
import { Pending } from '@/ui/states'
import { ChannelQuery } from './channelFields'
import { useParticipating } from './useParticipating'

interface RosterProps {
  accounts: Account[]
  error?: ReactNode
  /** Without it, the list cannot be changed. */
  onChange?: (accountId: string, listed: boolean) => void
}

export function Roster({ accounts, error, onChange }: RosterProps) {
  const { viewer } = useSession()
  const taken = [viewer, ...accounts].map(({ id }) => id)
  const others = useColleagues().addressable.filter(({ account }) => !taken.includes(account.id))
  return (
    <Stack gap={4}>
      {onChange && (
        <ColleaguePicker
          aria-label={t('messages.addSomeone')}
          placeholder={t('messages.addSomeone')}
          data-path="accountIds"
          data-autofocus
          error={error}
          mb={4}
          colleagues={others}
          onChoose={(id) => id && onChange(id, true)}
        />
      )}
      {accounts.map((account) => (
        <Group key={account.id} justify="space-between" wrap="nowrap" pl={12} pr={4} mih={32}>
          <AccountName account={account} />
          {onChange && (
            <CloseButton
              iconSize={15}
              aria-label={t('common.removeNamed', { name: account.name })}
              onClick={() => onChange(account.id, false)}
            />
          )}
        </Group>
      ))}
    </Stack>
  )
}

export function Participants({ channelId }: { channelId: string }) {
  const { can } = useSession()
  const [{ data, error }] = useQuery({ query: ChannelQuery, variables: { id: channelId } })
  const [setParticipating] = useParticipating(channelId)
  if (!data?.channel) return <Pending error={error} />
  const changeable = data.channel.kind === 'TEAM' && can('TASKS_EDIT')
  return <Roster accounts={data.channel.participants} onChange={changeable ? setParticipating : undefined} />
}
