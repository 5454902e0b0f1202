import { Badge, CloseButton, Group, Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import type { ListedConnection } from '@/features/connections/connectionQueries'
import { Disclosure } from '@/ui/Disclosure'
import { Row, RowText } from '@/ui/Rows'
import { AlsoOpens } from './AlsoOpens'
import type { Match } from './useMatches'

export const wholeOf = ({ key }: ListedConnection) => `${key}:*`
export const readsOf = ({ key }: ListedConnection) => `${key}:GET /`

function groupWords(entry: string, connections: ListedConnection[]) {
  for (const connection of connections) {
    if (entry === wholeOf(connection)) return t('workspace.whole', { name: connection.name })
    if (entry === readsOf(connection)) return t('workspace.reads', { name: connection.name })
  }
}

interface EntryProps {
  entry: string
  match?: Match
  connections: ListedConnection[]
  onRemove: () => void
}

export function EntryRow({ entry, match, connections, onRemove }: EntryProps) {
  const named = match?.operations.find(({ tool }) => tool === entry)
  const words = named?.title ?? groupWords(entry, connections)
  const detail = (
    <>
      {words && entry}
      {match?.problem && (
        <Text size="xs" c="red">
          {match.problem}
        </Text>
      )}
      {named && <AlsoOpens match={match} />}
      {!!match?.count && (!named || match.count > 4) && <Opened match={match} />}
    </>
  )
  return (
    <Row>
      <RowText title={words ?? entry} detail={detail} />
      <CloseButton
        style={{ alignSelf: 'flex-start' }}
        aria-label={t('common.removeNamed', { name: words ?? entry })}
        onClick={onRemove}
      />
    </Row>
  )
}

function Opened({ match: { count, operations } }: { match: Match }) {
  return (
    <Disclosure
      label={
        <Text span size="xs">
          {t('workspace.opens', { count })}
        </Text>
      }
    >
      <Stack gap={4}>
        {operations.map(({ tool, title, reads }) => (
          <Group key={tool} gap={6}>
            {title}
            {!reads && <Badge color="blue">{t('workspace.acts')}</Badge>}
          </Group>
        ))}
        {count > operations.length && t('workspace.andMore', { count: count - operations.length })}
      </Stack>
    </Disclosure>
  )
}
