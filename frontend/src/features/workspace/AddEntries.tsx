import { Button, Group, Select, Stack, Text, TextInput } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { IconSearch } from '@tabler/icons-react'
import { t } from 'i18next'
import { useState } from 'react'
import { useQuery } from 'urql'
import type { ListedConnection } from '@/features/connections/connectionQueries'
import { ClassBadge } from '@/features/operations/ClassBadge'
import { requestOf } from '@/features/operations/classWords'
import { Operations } from '@/features/operations/operationQueries'
import { asOptions } from '@/ui/inputs'
import { Row, Rows, RowText } from '@/ui/Rows'
import { Pending } from '@/ui/states'
import { exactly, readsOf, wholeOf } from './entries'

interface Adding {
  entries: string[]
  onAdd: (entry: string) => void
}

export function AddEntries({ connections, entries, onAdd }: Adding & { connections: ListedConnection[] }) {
  const [chosen, setChosen] = useState<string | null>(null)
  const [typed, setTyped] = useState('')
  const [search] = useDebouncedValue(typed.trim(), 250)
  const connection = connections.find(({ id }) => id === chosen) ?? connections[0]
  if (!connection) return null

  const adder = (entry: string, label: string) => (
    <Button variant="default" disabled={entries.includes(entry)} onClick={() => onAdd(entry)}>
      {label}
    </Button>
  )
  return (
    <Stack gap="xs">
      <Group gap="xs" align="flex-end">
        <Select
          flex="1 1 12rem"
          label={t('workspace.from')}
          data={asOptions(connections)}
          value={connection.id}
          onChange={setChosen}
        />
        {connection.kind !== 'MCP' && adder(readsOf(connection), t('workspace.addReads'))}
        {adder(wholeOf(connection), t('workspace.addWhole'))}
      </Group>
      <TextInput
        type="search"
        maxLength={200}
        leftSection={<IconSearch size={16} />}
        aria-label={t('workspace.find')}
        placeholder={t('workspace.find')}
        value={typed}
        onChange={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      {search && <Found id={connection.id} search={search} entries={entries} onAdd={onAdd} />}
    </Stack>
  )
}

function Found({ id, search, entries, onAdd }: Adding & { id: string; search: string }) {
  const [{ data, error }] = useQuery({ query: Operations, variables: { id, search, first: 6 } })
  const found = data?.integration?.operations
  if (!found) return <Pending error={error} />
  if (!found.nodes.length) return <Text c="dimmed">{t('common.nothingFound')}</Text>
  return (
    <>
      <Rows>
        {found.nodes.map((operation) => {
          const { tool, title } = operation
          const added = entries.includes(exactly(tool))
          const detail = (
            <Group gap={6}>
              <ClassBadge operation={operation} />
              {requestOf(operation)}
            </Group>
          )
          return (
            <Row key={tool}>
              <RowText title={title} detail={detail} />
              <Button
                variant="default"
                size="xs"
                disabled={added}
                aria-label={added ? undefined : t('workspace.addNamed', { name: title })}
                onClick={() => onAdd(exactly(tool))}
              >
                {t(added ? 'workspace.added' : 'workspace.add')}
              </Button>
            </Row>
          )
        })}
      </Rows>
      {found.totalCount > found.nodes.length && (
        <Text size="xs" c="dimmed">
          {t('workspace.narrow', { count: found.totalCount - found.nodes.length })}
        </Text>
      )}
    </>
  )
}
