import { Badge, CloseButton, Group, Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import type { ListedConnection } from '@/features/connections/connectionQueries'
import { Disclosure } from '@/ui/Disclosure'
import { Row, RowText } from '@/ui/Rows'
import { isExact, wordsFor } from './entries'
import type { Match } from './useMatches'

interface EntryProps {
  entry: string
  match?: Match
  connections: ListedConnection[]
  onRemove: () => void
}

export function EntryRow({ entry, match, connections, onRemove }: EntryProps) {
  const words = wordsFor(entry, match, connections)
  const detail = (
    <>
      {words && entry.replace(/\$$/, '')}
      {match?.problem && (
        <Text size="xs" c="red">
          {match.problem}
        </Text>
      )}
      {!!match?.count && !isExact(entry) && <Opened match={match} />}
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
