import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'

const Reactivate = graphql(`
  mutation ReactivatePerson($accountId: ID!) {
    reactivatePerson(accountId: $accountId)
  }
`)

export function useReactivate() {
  const [reactivate] = useAction(Reactivate)
  return async (accountId: string, name: string) => {
    if (await reactivate({ accountId })) announce(t('signin.reactivated', { name }))
  }
}
