import { Button, Menu } from '@mantine/core'
import { IconKey, IconPlayerPlay, IconTrash } from '@tabler/icons-react'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { ReplaceSecretForm } from '@/features/webhooks/ReplaceSecretForm'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { announce, complain } from '@/lib/toast'
import { ActionMenu } from '@/ui/ActionMenu'
import { closeDialog, confirmDeletion, openDialog } from '@/ui/dialogs'
import { ButtonLink } from '@/ui/links'
import { SecretFields, showSecret } from './HookSecret'
import { OnOffSwitch } from './OnOffSwitch'
import { SetEnabled, type Routine } from './routineQueries'

const RunRoutine = graphql(`
  mutation RunRoutine($id: ID!) {
    runRoutine(id: $id) {
      id
      state
      reason
    }
  }
`)
const RemoveRoutine = graphql(`
  mutation RemoveRoutine($id: ID!) {
    removeRoutine(id: $id)
  }
`)
const RotateSecret = graphql(
  `
    mutation RotateRoutineSecret($id: ID!, $secret: String, $overlap: Boolean) {
      rotateRoutineSecret(id: $id, secret: $secret, overlap: $overlap) {
        ...SecretFields
      }
    }
  `,
  [SecretFields],
)

export function RoutineActions({ routine: { id, name, enabled, onWebhook } }: { routine: Routine }) {
  const { can } = useSession()
  const navigate = useNavigate()
  const [setEnabled] = useAction(SetEnabled)
  const [run, running] = useAction(RunRoutine)
  const [remove] = useAction(RemoveRoutine)
  const [rotate] = useAction(RotateSecret)

  async function runNow() {
    const firing = (await run({ id }))?.runRoutine
    if (firing?.reason) complain(firing.reason)
    else if (firing) announce(t(firing.state === 'GIVEN' ? 'routines.ran' : `routines.state.${firing.state}`))
  }

  const replaceSecret = () =>
    openDialog(
      t('webhooks.replaceSecret'),
      <ReplaceSecretForm
        takesOwn={onWebhook?.proof !== 'SECRET_URL'}
        onSubmit={async ({ secret, overlap }, form) => {
          const saved = (await rotate({ id, secret: secret || null, overlap }, form))?.rotateRoutineSecret
          if (!saved) return
          closeDialog()
          if (saved.secret || saved.secretUrl) showSecret(saved)
          else announce(t('common.saved'))
        }}
      />,
    )
  const askToDelete = () =>
    confirmDeletion(name, t('routines.deleteHint'), async () => (await remove({ id })) && navigate({ to: '/routines' }))

  return (
    <>
      <OnOffSwitch on={enabled} onChange={(on) => setEnabled({ id, enabled: on })} />
      <Button variant="default" leftSection={<IconPlayerPlay size={15} />} loading={running} onClick={runNow}>
        {t('routines.runNow')}
      </Button>
      <ButtonLink to="/routines/$routineId/edit" params={{ routineId: id }} variant="default">
        {t('common.edit')}
      </ButtonLink>
      <ActionMenu name={name}>
        {onWebhook && can('CONNECTIONS_MANAGE') && (
          <Menu.Item leftSection={<IconKey size={16} />} onClick={replaceSecret}>
            {t('webhooks.replaceSecret')}
          </Menu.Item>
        )}
        <Menu.Item c="red" leftSection={<IconTrash size={16} />} onClick={askToDelete}>
          {t('common.delete')}
        </Menu.Item>
      </ActionMenu>
    </>
  )
}
