import { Center } from '@mantine/core'
import { IconHash, IconUsers } from '@tabler/icons-react'
import { useSession, type Account } from '@/lib/session'
import { AccountName, Face } from '@/ui/AccountName'
import type { NamedChannel } from './channelFields'

export const othersIn = (channel: NamedChannel, viewer: Account) =>
  channel.participants.filter(({ id }) => id !== viewer.id)

/** "#launch", or the others in a direct conversation. */
export function titleOf(channel: NamedChannel, viewer: Account) {
  if (channel.name) return `#${channel.name}`
  return othersIn(channel, viewer)
    .map(({ name }) => name)
    .join(', ')
}

export function ChannelIcon({ channel, size = 20 }: { channel: NamedChannel; size?: number }) {
  const [other, ...more] = othersIn(channel, useSession().viewer)
  if (channel.kind === 'DIRECT' && other && !more.length) return <Face account={other} size={size} />
  const Picture = channel.kind === 'TEAM' ? IconHash : IconUsers
  return (
    <Center component="span" w={size} h={size} flex="none" c="dimmed">
      <Picture size={size * 0.8} aria-hidden />
    </Center>
  )
}

export function ChannelName({ channel }: { channel: NamedChannel }) {
  const { viewer } = useSession()
  return channel.name ?? <Names accounts={othersIn(channel, viewer)} />
}

export function Names({ accounts }: { accounts: Account[] }) {
  return accounts.map((account, index) => (
    <span key={account.id}>
      {index > 0 && ', '}
      <AccountName account={account} face={false} />
    </span>
  ))
}
