import { Mentions, type MentionSerializer, type MentionsProps } from '@mantine/core'
import { t } from 'i18next'
import { useColleagues } from '@/features/people/useColleagues'
import type { Account } from '@/lib/session'
import { AccountName } from '@/ui/AccountName'

/** The server finds mentions by name, so a completed one is plain text. */
const plainName: MentionSerializer = { id: 'name', insert: ({ display }) => `@${display}`, findAll: () => [] }

/** The box for a comment or a message. It completes the names of colleagues. */
export function MentionInput(props: Omit<MentionsProps, 'children'>) {
  const names = useColleagues().addressable.map(({ account }) => ({ id: account.id, display: account.name, account }))
  return (
    <Mentions
      spellCheck
      suggestionsPlacement="auto"
      comboboxProps={{ shadow: 'md' }}
      a11ySuggestionsListLabel={t('people.colleagues')}
      data-path="body"
      {...props}
    >
      <Mentions.Mention
        data={names}
        markup={plainName}
        withTrigger
        appendSpaceOnAdd
        ignoreAccents
        maxSuggestions={8}
        renderSuggestion={({ item }) => <AccountName account={item.account as Account} />}
      />
    </Mentions>
  )
}
