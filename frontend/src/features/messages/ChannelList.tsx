import { ActionIcon, Group, Text, Title, VisuallyHidden } from '@mantine/core'
import { IconPlus } from '@tabler/icons-react'
import { Link } from '@tanstack/react-router'
import { t } from 'i18next'
import { useQuery } from 'urql'
import type { ResultOf } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { Disclosure } from '@/ui/Disclosure'
import { Pending } from '@/ui/states'
import { ChannelsQuery } from './channelFields'
import classes from './ChannelList.module.css'
import { ChannelIcon, ChannelName } from './ChannelName'
import { openNewChannel, openNewDirect } from './forms'
import frame from './messages.module.css'

type Listed = ResultOf<typeof ChannelsQuery>['channels']

export function ChannelList({ alone }: { alone: boolean }) {
  const { brand, can } = useSession()
  const [{ data, error }] = useQuery({ query: ChannelsQuery, variables: { brandId: brand.id } })
  const all = data?.channels ?? []
  const direct = all.filter(({ kind }) => kind === 'DIRECT')
  // An archived channel stays in sight until it is read, or the sidebar's count would point nowhere.
  const archived = all.filter(({ archived, unread }) => archived && !unread)
  const team = all.filter((channel) => channel.kind === 'TEAM' && !archived.includes(channel))
  const joined = team.filter(({ participating }) => participating)
  const others = team.filter(({ participating }) => !participating)
  return (
    <nav aria-label={t('messages.conversations')} className={frame.list}>
      <div className={frame.head}>
        <Title order={alone ? 1 : 2} size="lg">
          {t('messages.title')}
        </Title>
      </div>
      {data ? (
        <div className={classes.groups}>
          <Heading
            title={t('messages.channels')}
            add={t('messages.newChannel')}
            onAdd={can('TASKS_EDIT') ? openNewChannel : undefined}
          />
          <Links channels={joined} empty={others.length ? t('messages.noneJoined') : t('messages.noChannels')} />
          <Heading title={t('messages.directs')} add={t('messages.newDirect')} onAdd={openNewDirect} />
          <Links channels={direct} empty={t('messages.noDirects')} />
          {others.length > 0 && (
            <>
              <Heading title={t('messages.otherChannels')} />
              <Links channels={others} />
            </>
          )}
          {archived.length > 0 && (
            <div className={classes.archive}>
              <Disclosure label={t('messages.archived')}>
                <Links channels={archived} />
              </Disclosure>
            </div>
          )}
        </div>
      ) : (
        <Pending error={error} />
      )}
    </nav>
  )
}

function Heading({ title, add, onAdd }: { title: string; add?: string; onAdd?: () => void }) {
  return (
    <Group justify="space-between" pl={8} mt="sm" mih={28}>
      <Title order={3} fz="xs" fw={500} c="dimmed">
        {title}
      </Title>
      {onAdd && (
        <ActionIcon aria-label={add} title={add} onClick={onAdd}>
          <IconPlus size={16} />
        </ActionIcon>
      )}
    </Group>
  )
}

function Links({ channels, empty }: { channels: Listed; empty?: string }) {
  if (!channels.length)
    return (
      <Text size="xs" c="dimmed" px={8} py={4}>
        {empty}
      </Text>
    )
  return channels.map((channel) => (
    <Link
      key={channel.id}
      to="/messages/$channelId"
      params={{ channelId: channel.id }}
      className={classes.link}
      data-unread={channel.unread > 0}
    >
      <ChannelIcon channel={channel} />
      <span className={classes.name}>
        <ChannelName channel={channel} />
      </span>{' '}
      {channel.unread > 0 && (
        <span className={classes.count}>
          {channel.unread > 99 ? '99+' : channel.unread} <VisuallyHidden>{t('messages.unread')}</VisuallyHidden>
        </span>
      )}
    </Link>
  ))
}
