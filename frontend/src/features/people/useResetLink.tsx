import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { openDialog } from '@/ui/dialogs'
import { LinkFields, SecretLink } from './Invitations'

const CreateResetLink = graphql(
  `
    mutation CreateResetLink($accountId: ID!) {
      createResetLink(accountId: $accountId) {
        ...LinkFields
      }
    }
  `,
  [LinkFields],
)

export function useResetLink() {
  const [createLink] = useAction(CreateResetLink)
  return async (accountId: string, name: string) => {
    const made = await createLink({ accountId })
    if (made) openDialog(t('people.resetTitle', { name }), <SecretLink name={name} link={made.createResetLink} />)
  }
}
