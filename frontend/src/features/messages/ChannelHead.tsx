import { ActionIcon, Box, Button, Menu, Text, Title } from '@mantine/core'
import { IconChevronLeft, IconUsers } from '@tabler/icons-react'
import { Link } from '@tanstack/react-router'
import { t } from 'i18next'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { ActionMenu } from '@/ui/ActionMenu'
import { openDialog } from '@/ui/dialogs'
import type { Channel } from './channelFields'
import { ChannelIcon, ChannelName, titleOf } from './ChannelName'
import { openChannelForm, SaveChannel } from './forms'
import classes from './messages.module.css'
import { Participants } from './Participants'
import { useParticipating } from './useParticipating'

export function useArchiving({ id, brandId, name, topic }: Channel) {
  const [save] = useAction(SaveChannel)
  return (archived: boolean) => save({ input: { id, brandId, name: name ?? '', topic, archived } })
}

export function ChannelHead({ channel }: { channel: Channel }) {
  const { viewer } = useSession()
  const [setParticipating, busy] = useParticipating(channel.id)
  const setArchived = useArchiving(channel)
  const { kind, topic, participants, participating, canEdit, archived } = channel
  const team = kind === 'TEAM'
  const leaves = channel.readers.some(({ runsOutside }) => runsOutside)
  const subtitle = team ? topic : t(leaves ? 'messages.privateOutside' : 'messages.private')
  return (
    <div className={classes.head}>
      <ActionIcon component={Link} to="/messages" size="lg" className={classes.back} aria-label={t('messages.back')}>
        <IconChevronLeft size={20} />
      </ActionIcon>
      <ChannelIcon channel={channel} size={28} />
      <Box flex={1} miw={0}>
        <Title order={1} size="lg" lh={1.3} className={classes.title}>
          <ChannelName channel={channel} />
        </Title>
        {subtitle && (
          <Text size="xs" c="dimmed" truncate title={subtitle}>
            {subtitle}
          </Text>
        )}
      </Box>
      {!participating && !archived && (
        <Button size="xs" loading={busy} onClick={() => setParticipating(viewer.id, true)}>
          {t('messages.join')}
        </Button>
      )}
      {(team || participants.length > 2) && (
        <Button
          size="xs"
          variant="default"
          px={8}
          leftSection={<IconUsers size={15} />}
          aria-label={`${t('messages.participants')}: ${participants.length}`}
          onClick={() => openDialog(t('messages.participants'), <Participants channelId={channel.id} />)}
        >
          {participants.length}
        </Button>
      )}
      {team && (canEdit || participating) && (
        <ActionMenu name={titleOf(channel, viewer)}>
          {canEdit && <Menu.Item onClick={() => openChannelForm(channel)}>{t('messages.editChannel')}</Menu.Item>}
          {participating && (
            <Menu.Item onClick={() => setParticipating(viewer.id, false)}>{t('messages.leave')}</Menu.Item>
          )}
          {canEdit && !archived && <Menu.Item onClick={() => setArchived(true)}>{t('messages.archive')}</Menu.Item>}
        </ActionMenu>
      )}
    </div>
  )
}
