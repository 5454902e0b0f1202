import { Badge, Button } from '@mantine/core'
import { IconPlugConnected } from '@tabler/icons-react'
import { t } from 'i18next'
import { useSession } from '@/lib/session'
import { openDialog } from '@/ui/dialogs'
import { Section } from '@/ui/Page'
import { LinkRow, RowFacts, Rows, RowText } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'
import { ConnectForm } from './ConnectForm'
import { useConnections, type ListedConnection } from './connectionQueries'

export function ConnectionList() {
  const { can } = useSession()
  const { connections, error } = useConnections()
  if (!connections) return <Pending error={error} />
  const add = can('CONNECTIONS_MANAGE') && (
    <Button onClick={() => openDialog(t('connections.add'), <ConnectForm />, 600)}>{t('connections.add')}</Button>
  )
  if (!connections.length)
    return (
      <Empty icon={IconPlugConnected} title={t('connections.empty')} hint={t('connections.emptyHint')}>
        {add}
      </Empty>
    )
  return (
    <Section title={t('settings.sections.connections')} hint={t('connections.hint')} action={add}>
      <Rows>
        {connections.map((connection) => (
          <ConnectionRow key={connection.id} connection={connection} />
        ))}
      </Rows>
    </Section>
  )
}

function ConnectionRow({ connection }: { connection: ListedConnection }) {
  const { id, name, kind, baseUrl, command, login, trouble, operationCount, unclassifiedCount } = connection
  return (
    <LinkRow to="/settings/connections/$connectionId" params={{ connectionId: id }}>
      <IconPlugConnected size={20} color="var(--mantine-color-dimmed)" />
      <RowText title={name} detail={`${t(`connections.kind.${kind}`)} · ${baseUrl ?? command}`} />
      <RowFacts>
        {login.needsConsent && <Badge color="yellow">{t('logins.needsConsent')}</Badge>}
        {trouble && !login.needsConsent && <Badge color="red">{t('logins.broken')}</Badge>}
        {unclassifiedCount > 0 && (
          <Badge color="yellow">{t('connections.toClassify', { count: unclassifiedCount })}</Badge>
        )}
        {t('connections.operations', { count: operationCount })}
      </RowFacts>
    </LinkRow>
  )
}
