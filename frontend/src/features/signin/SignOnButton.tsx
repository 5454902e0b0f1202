import { Button } from '@mantine/core'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { leaveFor } from './trip'

const StartSignOn = graphql(`
  mutation StartSignOn($invitation: String) {
    startSignOn(invitation: $invitation)
  }
`)

type Props = { name: string; invitation?: string; next?: string; quiet?: boolean }

export function SignOnButton({ name, invitation, next, quiet }: Props) {
  const [start, busy] = useAction(StartSignOn)

  async function go() {
    const started = await start({ invitation })
    if (started) leaveFor(started.startSignOn, next)
  }

  return (
    <Button variant={quiet ? 'default' : undefined} loading={busy} onClick={go}>
      {t('signin.continueWith', { name })}
    </Button>
  )
}
