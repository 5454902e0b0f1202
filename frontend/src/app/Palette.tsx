import '@mantine/spotlight/styles.layer.css'
import { useMantineColorScheme } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { Spotlight, type SpotlightActionData } from '@mantine/spotlight'
import {
  IconBook2,
  IconCalendarWeek,
  IconCompass,
  IconEdit,
  IconHash,
  IconKeyboard,
  IconLifebuoy,
  IconMessage,
  IconReceipt,
  IconSearch,
  IconSettings,
  IconSitemap,
  IconSunMoon,
  IconUserPlus,
  IconUsers,
} from '@tabler/icons-react'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { useEffect, useState } from 'react'
import { useQuery } from 'urql'
import { KindIcon } from '@/features/knowledge/marks'
import { ChannelsQuery } from '@/features/messages/channelFields'
import { ChannelIcon, titleOf } from '@/features/messages/ChannelName'
import { openNewChannel, openNewDirect } from '@/features/messages/forms'
import { toConversation } from '@/features/messages/search'
import { useSections } from '@/features/settings/sections'
import { StatusIcon } from '@/features/tasks/marks'
import { useNewTask } from '@/features/tasks/useNewTask'
import { graphql } from '@/lib/api/graphql'
import { AccountFields, useSession } from '@/lib/session'
import { AiBadge, Face } from '@/ui/AccountName'
import { paletteStore } from './paletteStore'
import { usePlaces } from './places'
import { openShortcuts } from './Shortcuts'

const Find = graphql(
  `
    query Find($brandId: ID!, $search: String!, $tasks: Boolean!, $team: Boolean!) {
      tasks(brandId: $brandId, search: $search, first: 7) @include(if: $tasks) {
        nodes {
          id
          title
          status
        }
      }
      tickets(brandId: $brandId, filter: { search: $search }, first: 5) @include(if: $tasks) {
        nodes {
          id
          number
          task {
            id
            title
          }
        }
      }
      brand(id: $brandId) @include(if: $team) {
        id
        colleagues(search: $search, first: 10) {
          nodes {
            account {
              ...AccountFields
            }
            member {
              id
            }
          }
        }
      }
    }
  `,
  [AccountFields],
)

// Apart from the rest, which must not wait for an embedding model.
const FindKnowledge = graphql(`
  query FindKnowledge($brandId: ID!, $query: String!) {
    searchKnowledge(brandId: $brandId, query: $query) {
      article {
        id
        kind
        title
      }
    }
  }
`)

function useCommands() {
  const { can } = useSession()
  const navigate = useNavigate()
  const newTask = useNewTask()
  const { toggleColorScheme } = useMantineColorScheme()
  const actions = [
    newTask && { label: t('tasks.new'), leftSection: <IconEdit size={17} />, onClick: () => newTask() },
    can('TASKS_VIEW') && {
      label: t('messages.newDirect'),
      leftSection: <IconMessage size={17} />,
      onClick: openNewDirect,
    },
    can('TASKS_EDIT') && {
      label: t('messages.newChannel'),
      leftSection: <IconHash size={17} />,
      onClick: openNewChannel,
    },
    can('TEAM_MANAGE') && {
      label: t('members.hire'),
      leftSection: <IconUserPlus size={17} />,
      onClick: () => navigate({ to: '/team/hire' }),
    },
    can('KNOWLEDGE_MANAGE') && {
      label: t('knowledge.add'),
      leftSection: <IconBook2 size={17} />,
      onClick: () => navigate({ to: '/knowledge/new' }),
    },
    {
      label: t('shell.palette.toggleTheme'),
      leftSection: <IconSunMoon size={17} />,
      onClick: () => toggleColorScheme(),
    },
    { label: t('shell.keys.title'), leftSection: <IconKeyboard size={17} />, onClick: openShortcuts },
  ].filter((action) => !!action)
  const pages = [
    ...usePlaces().map(({ to, label, icon: Picture }) => ({
      label,
      leftSection: <Picture size={17} />,
      onClick: () => navigate({ to }),
    })),
    can('TEAM_VIEW') && {
      label: `${t('members.title')}: ${t('performance.week.title')}`,
      leftSection: <IconCalendarWeek size={17} />,
      onClick: () => navigate({ to: '/team/week' }),
    },
    can('TEAM_VIEW') && {
      label: `${t('members.title')}: ${t('cost.title')}`,
      leftSection: <IconReceipt size={17} />,
      onClick: () => navigate({ to: '/team/cost' }),
    },
    can('TEAM_VIEW') && {
      label: `${t('members.title')}: ${t('directory.title')}`,
      leftSection: <IconUsers size={17} />,
      onClick: () => navigate({ to: '/team/colleagues' }),
    },
    can('TEAM_VIEW') && {
      label: `${t('members.title')}: ${t('directory.chart')}`,
      leftSection: <IconSitemap size={17} />,
      onClick: () => navigate({ to: '/team/chart' }),
    },
    (can('TEAM_VIEW') || can('KNOWLEDGE_MANAGE')) && {
      label: `${t('knowledge.title')}: ${t('knowledge.tabs.instructions')}`,
      leftSection: <IconCompass size={17} />,
      onClick: () => navigate({ to: '/knowledge/instructions' }),
    },
    ...useSections().map(({ section }) => ({
      label: `${t('settings.title')}: ${t(`settings.sections.${section}`)}`,
      leftSection: <IconSettings size={17} />,
      onClick: () => navigate({ to: '/settings/{-$section}', params: { section } }),
    })),
  ].filter((page) => !!page)
  return { actions, pages }
}

function useFindings(query: string) {
  const { brand, can } = useSession()
  const navigate = useNavigate()
  const [search] = useDebouncedValue(query, 150)
  const variables = { brandId: brand.id, search, tasks: can('TASKS_VIEW'), team: can('TEAM_VIEW') }
  const [{ data }] = useQuery({ query: Find, variables, pause: !search })
  const found = query && search ? data : undefined
  const tasks = (found?.tasks?.nodes ?? []).map(({ id, title, status }) => ({
    id,
    label: title,
    leftSection: <StatusIcon status={status} />,
    onClick: () => navigate({ to: '/tasks/$taskId', params: { taskId: id } }),
  }))
  const tickets = (found?.tickets?.nodes ?? []).map(({ id, number, task }) => ({
    id,
    label: `#${number} ${task.title}`,
    leftSection: <IconLifebuoy size={17} />,
    onClick: () => navigate({ to: '/tickets/$ticketId', params: { ticketId: id } }),
  }))
  const members = (found?.brand?.colleagues.nodes ?? []).flatMap(({ account, member }) =>
    member
      ? {
          id: member.id,
          label: account.name,
          leftSection: <Face account={account} />,
          rightSection: <AiBadge />,
          onClick: () => navigate({ to: '/team/$memberId', params: { memberId: member.id } }),
        }
      : [],
  )
  return { tasks, tickets, members }
}

function useArticles(typed: string) {
  const { brand, can } = useSession()
  const navigate = useNavigate()
  const [query] = useDebouncedValue(typed, 300)
  const pause = query.length < 3 || !can('TASKS_VIEW')
  const [{ data }] = useQuery({ query: FindKnowledge, variables: { brandId: brand.id, query }, pause })
  const hits = (typed && !pause && data?.searchKnowledge) || []
  return hits
    .slice(0, 5)
    .map(({ article: { id, kind, title } }) => ({
      id,
      label: title,
      leftSection: <KindIcon kind={kind} />,
      onClick: () => navigate({ to: '/knowledge/$articleId', params: { articleId: id } }),
    }))
}

function useConversations(typed: string) {
  const { brand, viewer, can } = useSession()
  const navigate = useNavigate()
  const pause = !typed || !can('TASKS_VIEW')
  const [{ data }] = useQuery({ query: ChannelsQuery, variables: { brandId: brand.id }, pause })
  return ((!pause && data?.channels) || [])
    .filter((channel) => titleOf(channel, viewer).toLowerCase().includes(typed.toLowerCase()))
    .slice(0, 5)
    .map((channel) => ({
      id: channel.id,
      label: channel.name ?? titleOf(channel, viewer),
      leftSection: <ChannelIcon channel={channel} />,
      rightSection: channel.kind === 'DIRECT' && channel.participants.some(({ isAI }) => isAI) && <AiBadge />,
      onClick: () => navigate(toConversation(channel.id)),
    }))
}

export function Palette() {
  const [query, setQuery] = useState('')
  const { actions, pages } = useCommands()
  const { tasks, tickets, members } = useFindings(query.trim())
  const articles = useArticles(query.trim())
  const conversations = useConversations(query.trim())
  const matching = (commands: (Omit<SpotlightActionData, 'id'> & { label: string })[]) =>
    commands
      .filter(({ label }) => label.toLowerCase().includes(query.trim().toLowerCase()))
      .map((command) => ({ ...command, id: command.label }))
  const groups = [
    { group: t('shell.palette.actions'), actions: matching(actions) },
    { group: t('shell.palette.pages'), actions: matching(pages) },
    { group: t('members.title'), actions: members },
    { group: t('tasks.title'), actions: tasks },
    { group: t('shell.tickets'), actions: tickets },
    { group: t('messages.title'), actions: conversations },
    { group: t('knowledge.title'), actions: articles },
  ]

  // Spotlight selects the first action on a keystroke, but findings arrive later.
  const firstFinding = (members[0] ?? tasks[0] ?? tickets[0] ?? conversations[0] ?? articles[0])?.id
  useEffect(() => {
    const list = document.getElementById(paletteStore.getState().listId)
    if (!list || list.querySelector('[data-selected]')) return
    list.querySelector('[data-action]')?.setAttribute('data-selected', 'true')
    paletteStore.updateState((state) => ({ ...state, selected: 0 }))
  }, [firstFinding])

  return (
    <Spotlight
      store={paletteStore}
      shortcut={null}
      query={query}
      onQueryChange={setQuery}
      actions={groups.filter((group) => group.actions.length > 0)}
      filter={(_, all) => all}
      nothingFound={t('common.nothingFound')}
      radius="lg"
      overlayProps={{ backgroundOpacity: 0.4, blur: 0 }}
      scrollable
      scrollAreaProps={{ viewportProps: { tabIndex: 0 } }}
      attributes={{ content: { 'aria-label': t('common.search') } }}
      searchProps={{
        leftSection: <IconSearch size={18} />,
        placeholder: t('shell.palette.prompt'),
        'aria-label': t('shell.palette.prompt'),
      }}
    />
  )
}
