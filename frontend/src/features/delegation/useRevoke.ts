import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'
import { confirm } from '@/ui/dialogs'
import type { Delegation } from './delegationsQuery'

const RevokeDelegation = graphql(`
  mutation RevokeDelegation($id: ID!) {
    revokeDelegation(id: $id) {
      id
    }
  }
`)

/** Asks before it ends a delegation of the member with this name. */
export function useRevoke(name: string) {
  const [revoke] = useAction(RevokeDelegation)
  return ({ id, person, details }: Delegation) =>
    confirm({
      title: t('delegation.revokeQuestion', { name }),
      text: details ? t('delegation.revokeOwn', { name }) : t('delegation.revokeOther', { name, person: person.name }),
      action: t('delegation.revoke'),
      onConfirm: async () => (await revoke({ id })) && announce(t('delegation.revoked')),
    })
}
