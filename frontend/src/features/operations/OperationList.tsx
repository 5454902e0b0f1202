import { Button, Group, SegmentedControl, Text, TextInput } from '@mantine/core'
import { useDebouncedCallback } from '@mantine/hooks'
import { IconCircleCheck, IconListDetails, IconSearch } from '@tabler/icons-react'
import { useNavigate, useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { useState } from 'react'
import type { Connection } from '@/features/connections/connectionQueries'
import { usePaged } from '@/lib/api/usePaged'
import { useSession } from '@/lib/session'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { Section } from '@/ui/Page'
import { ShowMore } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'
import { DefinitionForm } from './DefinitionForm'
import { OperationDrawer } from './OperationDrawer'
import { Operations } from './operationQueries'
import { OperationRows } from './OperationRows'
import type { OperationSearch } from './search'

type Change = (change: OperationSearch) => Promise<void>

export function OperationList({ connection }: { connection: Connection }) {
  const search = useSearch({ from: '/shell/settings/connections/$connectionId' })
  const navigate = useNavigate()
  const { can } = useSession()
  const { id, kind, operationCount } = connection
  const variables = { id, search: search.q, unclassifiedOnly: !!search.show }
  const list = usePaged(Operations, variables, (data) => data.integration?.operations)
  const change: Change = (change) =>
    navigate({ to: '.', search: (now) => ({ ...now, ...change }), replace: true, resetScroll: false })

  function openNew() {
    const form = <DefinitionForm integrationId={id} onDone={closeDialog} />
    openDialog(t('operations.add'), form, 680)
  }

  const add = kind === 'MANUAL' && can('CONNECTIONS_MANAGE') && <Button onClick={openNew}>{t('operations.add')}</Button>
  if (!operationCount)
    return (
      <Empty icon={IconListDetails} title={t('operations.empty')} hint={add ? t('operations.emptyHint') : undefined}>
        {add}
      </Empty>
    )
  return (
    <Section title={t('operations.title')} hint={t('operations.hint')} action={add}>
      <Filters connection={connection} search={search} change={change} />
      {!list.data && <Pending error={list.error} />}
      {list.data?.length === 0 && (
        <Empty
          icon={search.q ? IconSearch : IconCircleCheck}
          title={t(search.q ? 'common.nothingFound' : 'operations.allClassified')}
        />
      )}
      {!!list.data?.length && <OperationRows integrationId={id} operations={list.data} />}
      {list.hasMore && (
        <Text size="xs" c="dimmed" ta="center">
          {t('operations.shownOf', { shown: list.data?.length ?? 0, total: list.total ?? 0 })}
        </Text>
      )}
      <ShowMore list={list} />
      <OperationDrawer connection={connection} id={search.operation} onClose={() => change({ operation: undefined })} />
    </Section>
  )
}

function Filters({ connection, search, change }: { connection: Connection; search: OperationSearch; change: Change }) {
  // The address follows the typing after a pause; otherwise the field follows the address.
  const [typing, setTyping] = useState<string>()
  const searchSoon = useDebouncedCallback(async (words: string) => {
    await change({ q: words })
    setTyping((now) => (now === words ? undefined : now))
  }, 250)

  return (
    <Group gap="xs" role="search" justify="space-between">
      <TextInput
        type="search"
        flex="1 1 14rem"
        maw={{ sm: 320 }}
        maxLength={200}
        leftSection={<IconSearch size={16} />}
        aria-label={t('operations.search')}
        placeholder={t('operations.search')}
        value={typing ?? search.q ?? ''}
        onChange={({ currentTarget: { value } }) => {
          setTyping(value)
          searchSoon(value)
        }}
      />
      <SegmentedControl
        aria-label={t('operations.show')}
        data={[
          { value: 'all', label: t('operations.all', { count: connection.operationCount }) },
          { value: 'unclassified', label: t('operations.open', { count: connection.unclassifiedCount }) },
        ]}
        value={search.show ?? 'all'}
        onChange={(show) => change({ show: show === 'unclassified' ? show : undefined })}
      />
    </Group>
  )
}
