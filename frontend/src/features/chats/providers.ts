import { IconBrandSlack, IconBrandTeams } from '@tabler/icons-react'
import type { ChatApp } from './chatAppFields'

export type Provider = ChatApp['provider']

export const providers = {
  SLACK: { name: 'Slack', icon: IconBrandSlack },
  TEAMS: { name: 'Microsoft Teams', icon: IconBrandTeams },
} satisfies Record<Provider, unknown>
