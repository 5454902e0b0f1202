import { MultiSelect } from '@mantine/core'
import { t } from 'i18next'
import { useState } from 'react'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'
import type { ChatApp } from './chatAppFields'

const ChatChannels = graphql(`
  query ChatChannels($id: ID!) {
    chatChannels(id: $id) {
      id
      name
    }
  }
`)
const SetProjectChannels = graphql(`
  mutation SetProjectChannels($id: ID!, $channelIds: [String!]!) {
    setProjectChannels(id: $id, channelIds: $channelIds) {
      id
      projectChannels
    }
  }
`)

export function ProjectChannels({ app: { id, projectChannels } }: { app: ChatApp }) {
  // Each reading is a call to Slack, so it waits until there is a name to show.
  const [opened, setOpened] = useState(false)
  const [{ data, error, fetching }, reload] = useQuery({
    query: ChatChannels,
    variables: { id },
    pause: !opened && !projectChannels.length,
  })
  const [save, saving] = useAction(SetProjectChannels)
  const channels = data?.chatChannels ?? []
  const unlisted = projectChannels.filter((chosen) => !channels.some((channel) => channel.id === chosen))

  async function choose(channelIds: string[]) {
    if (await save({ id, channelIds })) announce(t('common.saved'))
  }

  return (
    <MultiSelect
      label={t('chats.field.projectChannels')}
      description={t('chats.projectHint')}
      placeholder={t('chats.addChannel')}
      searchable
      hidePickedOptions
      readOnly={saving}
      data={[...channels.map((channel) => ({ value: channel.id, label: channel.name })), ...unlisted]}
      value={projectChannels}
      onChange={choose}
      onDropdownOpen={() => (opened ? reload({ requestPolicy: 'network-only' }) : setOpened(true))}
      nothingFoundMessage={fetching ? undefined : t('chats.noChannel')}
      error={error?.graphQLErrors[0]?.message}
    />
  )
}
