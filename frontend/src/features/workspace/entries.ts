import { t } from 'i18next'
import type { ListedConnection } from '@/features/connections/connectionQueries'
import type { Match } from './useMatches'

export const wholeOf = ({ key }: ListedConnection) => `${key}:*`
export const readsOf = ({ key }: ListedConnection) => `${key}:GET /`
export const exactly = (tool: string) => `${tool}$`
export const isExact = (entry: string) => entry.endsWith('$')

/** What to call an entry, where there are plainer words than its own. */
export function wordsFor(entry: string, match: Match | undefined, connections: ListedConnection[]) {
  if (isExact(entry)) return match?.operations[0]?.title
  for (const connection of connections) {
    if (entry === wholeOf(connection)) return t('workspace.whole', { name: connection.name })
    if (entry === readsOf(connection)) return t('workspace.reads', { name: connection.name })
  }
}
