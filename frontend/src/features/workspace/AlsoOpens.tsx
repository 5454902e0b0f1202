import { Text } from '@mantine/core'
import { t } from 'i18next'
import type { Match } from './useMatches'

/** An operation's name is a prefix like any other entry, so it may open more than was picked. */
export function AlsoOpens({ match }: { match?: Match }) {
  if (!match || match.count < 2) return null
  const others = match.operations.filter(({ tool }) => tool !== match.entry).slice(0, 3)
  const rest = match.count - 1 - others.length
  const titles = others.map(({ title }) => title).join(', ')
  return (
    <Text size="xs" c="yellow">
      {t('workspace.alsoOpens', { names: rest ? `${titles} ${t('workspace.andMore', { count: rest })}` : titles })}
    </Text>
  )
}
