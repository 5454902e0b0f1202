import { Menu } from '@mantine/core'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { useConsent } from '@/features/logins/useConsent'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'
import { ActionMenu } from '@/ui/ActionMenu'
import { confirmRemoval, openDialog } from '@/ui/dialogs'
import type { Connection } from './connectionQueries'
import { openEditForm } from './EditConnectionForm'
import { ReadAgainForm } from './ReadAgainForm'

const RemoveConnection = graphql(`
  mutation RemoveConnection($id: ID!) {
    removeIntegration(id: $id) {
      waitingSteps
    }
  }
`)

function consequences({ members, waitingSteps }: Connection['dependents']) {
  const sentences = [
    members.length ? t('connections.loseIt', { names: members.join(', ') }) : t('connections.unused'),
    waitingSteps > 0 && t('connections.withdrawn', { count: waitingSteps }),
    t('connections.removeHint'),
  ]
  return sentences.filter(Boolean).join(' ')
}

export function ConnectionActions({ connection }: { connection: Connection }) {
  const { id, name, kind, login, dependents } = connection
  const navigate = useNavigate()
  const [remove] = useAction(RemoveConnection)
  const [giveConsent] = useConsent()

  async function removeAndLeave() {
    if (!(await remove({ id }))) return
    announce(t('connections.removed', { name }))
    await navigate({ to: '/settings/{-$section}', params: { section: 'connections' }, replace: true })
  }

  return (
    <ActionMenu name={name}>
      <Menu.Item onClick={() => openEditForm(connection)}>{t('connections.change')}</Menu.Item>
      {kind !== 'MANUAL' && (
        <Menu.Item
          onClick={() => openDialog(t('connections.readAgain'), <ReadAgainForm connection={connection} />, 520)}
        >
          {t('connections.readAgain')}
        </Menu.Item>
      )}
      {login.kind === 'OAUTH_CONSENT' && !login.needsConsent && (
        <Menu.Item onClick={() => giveConsent(login.id)}>{t('logins.giveAgain')}</Menu.Item>
      )}
      <Menu.Item c="red" onClick={() => confirmRemoval(name, consequences(dependents), removeAndLeave)}>
        {t('common.remove')}
      </Menu.Item>
    </ActionMenu>
  )
}
