import { Box, Drawer, Group, SegmentedControl, Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { useState } from 'react'
import { useQuery } from 'urql'
import type { Connection } from '@/features/connections/connectionQueries'
import { keysOf } from '@/lib/i18n/texts'
import { useSession } from '@/lib/session'
import { Disclosure } from '@/ui/Disclosure'
import { Missing, Pending } from '@/ui/states'
import { ClassBadge } from './ClassBadge'
import { ClassForm } from './ClassForm'
import { DefinitionForm } from './DefinitionForm'
import { OperationQuery, type Operation } from './operationQueries'
import { Trial } from './Trial'

interface DrawerProps {
  connection: Connection
  id?: string
  onClose: () => void
}

export function OperationDrawer({ connection, id, onClose }: DrawerProps) {
  return (
    <Drawer.Root
      opened={!!id}
      onClose={onClose}
      position="right"
      size={680}
      padding="lg"
      // A question about the operation opens on top of it.
      zIndex={190}
      closeOnClickOutside={false}
      transitionProps={{ duration: 120, exitDuration: 0 }}
    >
      <Drawer.Overlay backgroundOpacity={0.4} />
      <Drawer.Content>{id && <Content key={id} connection={connection} id={id} onClose={onClose} />}</Drawer.Content>
    </Drawer.Root>
  )
}

/** It reads the operation anew each time, since its forms start from what they are given first. */
function Content({ connection, id, onClose }: Required<DrawerProps>) {
  const [{ data, error }] = useQuery({ query: OperationQuery, variables: { id }, requestPolicy: 'network-only' })
  const operation = data?.operation
  return (
    <>
      <Drawer.Header>
        <Drawer.Title fz="lg" fw={600} lh={1.3}>
          {operation?.title ?? connection.name}
        </Drawer.Title>
        <Drawer.CloseButton aria-label={t('common.close')} />
      </Drawer.Header>
      <Drawer.Body>
        {operation && <Views connection={connection} operation={operation} onClose={onClose} />}
        {!operation && (data ? <Missing /> : <Pending error={error} />)}
      </Drawer.Body>
    </>
  )
}

function Views({ connection, operation, onClose }: DrawerProps & { operation: Operation }) {
  const { can } = useSession()
  const { tool, method, path, description, form } = operation
  const contents = {
    class: can('TEAM_MANAGE') && <ClassForm connection={connection} operation={operation} onDone={onClose} />,
    trial: can('CONNECTIONS_MANAGE') && <Trial system={connection.name} operation={operation} />,
    definition: can('CONNECTIONS_MANAGE') && form && (
      <DefinitionForm integrationId={connection.id} operation={operation} onDone={onClose} />
    ),
  }
  const views = keysOf(contents).filter((name) => contents[name])
  const [shown, setShown] = useState(views[0])

  return (
    <Stack>
      <Stack gap={6}>
        <Group gap="xs">
          <ClassBadge operation={operation} />
          <Text size="xs" c="dimmed">
            {method ? `${method} ${path} · ${tool}` : tool}
          </Text>
        </Group>
        {description && !form && (
          <Disclosure label={t('operations.describes')}>
            <Text style={{ whiteSpace: 'pre-line' }}>{description}</Text>
          </Disclosure>
        )}
      </Stack>
      {views.length > 1 && (
        <SegmentedControl
          aria-label={t('operations.views')}
          data={views.map((value) => ({ value, label: t(`operations.view.${value}`) }))}
          value={shown}
          onChange={setShown}
        />
      )}
      {/* All stay mounted, so that trying the operation loses nothing of a class under way. */}
      {views.map((name) => (
        <Box key={name} hidden={name !== shown}>
          {contents[name]}
        </Box>
      ))}
    </Stack>
  )
}
