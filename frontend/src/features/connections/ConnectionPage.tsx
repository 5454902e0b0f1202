import { Anchor, List, Stack, Text } from '@mantine/core'
import { useParams } from '@tanstack/react-router'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { LoginState } from '@/features/logins/LoginState'
import { OperationList } from '@/features/operations/OperationList'
import { useSession } from '@/lib/session'
import { openDialog } from '@/ui/dialogs'
import { Disclosure } from '@/ui/Disclosure'
import { Fact, Facts } from '@/ui/Facts'
import { BackLink } from '@/ui/links'
import { Page, Panel } from '@/ui/Page'
import { Missing, Pending } from '@/ui/states'
import { ConnectionActions } from './ConnectionActions'
import { ConnectionQuery, type Connection } from './connectionQueries'
import { openEditForm } from './EditConnectionForm'
import { ModulesForm } from './ModulesForm'

export function ConnectionPage() {
  const { connectionId } = useParams({ from: '/shell/settings/connections/$connectionId' })
  const { can } = useSession()
  const [{ data, error }] = useQuery({ query: ConnectionQuery, variables: { id: connectionId } })
  if (!data) return <Pending error={error} />
  const connection = data.integration
  if (!connection) return <Missing />
  const back = (
    <BackLink to="/settings/{-$section}" params={{ section: 'connections' }}>
      {t('settings.sections.connections')}
    </BackLink>
  )
  return (
    <Page
      title={connection.name}
      back={back}
      actions={can('CONNECTIONS_MANAGE') && <ConnectionActions connection={connection} />}
    >
      <LoginState
        login={connection.login}
        trouble={connection.trouble}
        remedy={t('connections.remedy')}
        onEdit={() => openEditForm(connection)}
      />
      <Panel>
        <Stack gap="sm">
          <ConnectionFacts connection={connection} />
          <Warnings warnings={connection.warnings} />
        </Stack>
      </Panel>
      <OperationList connection={connection} />
    </Page>
  )
}

function ConnectionFacts({ connection }: { connection: Connection }) {
  const { can } = useSession()
  const { name, key, baseUrl, command, login, modules, dependents } = connection
  const chooseModules = () =>
    openDialog(t('connections.modulesTitle', { name }), <ModulesForm connection={connection} />, 520)
  return (
    <Facts>
      <Fact label={t(command ? 'connections.command' : 'connections.baseUrl')}>{command ?? baseUrl}</Fact>
      {!command && (
        <Fact label={t('logins.title')}>
          {[t(`logins.kind.${login.kind}`), login.name].filter(Boolean).join(' · ')}
        </Fact>
      )}
      <Fact label={t('connections.key')}>{key}</Fact>
      <Fact label={t('connections.modules')}>
        {modules.map((module) => t(`connections.module.${module}`)).join(', ')}
        {can('TEAM_MANAGE') ? (
          <Anchor component="button" ml={modules.length ? 'xs' : 0} onClick={chooseModules}>
            {t('connections.chooseModules')}
          </Anchor>
        ) : (
          !modules.length && t('common.none')
        )}
      </Fact>
      <Fact label={t('connections.usedBy')}>
        {dependents.members.join(', ') || (
          <Text span c="dimmed">
            {t('connections.unused')}
          </Text>
        )}
      </Fact>
    </Facts>
  )
}

function Warnings({ warnings }: { warnings: string[] }) {
  if (!warnings.length) return null
  return (
    <Disclosure label={t('connections.warnings', { count: warnings.length })} lazy>
      <List size="xs" spacing={4} pr="md">
        {warnings.map((warning, index) => (
          <List.Item key={index}>{warning}</List.Item>
        ))}
      </List>
    </Disclosure>
  )
}
