import { Badge, Menu, Text } from '@mantine/core'
import { t } from 'i18next'
import { useState } from 'react'
import { useResetLink } from '@/features/people/useResetLink'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { usePaged } from '@/lib/api/usePaged'
import { ActionMenu } from '@/ui/ActionMenu'
import { confirm } from '@/ui/dialogs'
import { Section } from '@/ui/Page'
import { Row, Rows, RowText, ShowMore } from '@/ui/Rows'
import { SearchInput } from '@/ui/SearchInput'
import { Pending } from '@/ui/states'
import { openDeactivation } from './Deactivate'
import { useReactivate } from './useReactivate'

const AllAccounts = graphql(`
  query Accounts($search: String, $after: String) {
    accounts(search: $search, after: $after) {
      nodes {
        id
        name
        email
        isOperator
        hasPassword
        isLinked
        secondFactorSince
        deactivatedAt
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`)
const RemoveSecondFactor = graphql(`
  mutation RemoveSecondFactor($accountId: ID!) {
    removeSecondFactor(accountId: $accountId)
  }
`)

export function Accounts() {
  const [search, setSearch] = useState('')
  const list = usePaged(AllAccounts, { search }, (data) => data.accounts)
  return (
    <Section
      title={t('settings.sections.accounts')}
      hint={t('signin.accountsHint')}
      action={<SearchInput label={t('signin.findAccount')} value={search} onSearch={setSearch} />}
    >
      {!list.data ? (
        <Pending error={list.error} />
      ) : list.data.length ? (
        <Rows>
          {list.data.map((access) => (
            <AccountRow key={access.id} access={access} />
          ))}
        </Rows>
      ) : (
        <Text c="dimmed">{t('common.nothingFound')}</Text>
      )}
      <ShowMore list={list} />
    </Section>
  )
}

function AccountRow({ access }: { access: ResultOf<typeof AllAccounts>['accounts']['nodes'][number] }) {
  const { id, name, email, isOperator, hasPassword, isLinked, secondFactorSince, deactivatedAt } = access
  const [removeFactor] = useAction(RemoveSecondFactor)
  const reactivate = useReactivate()
  const showResetLink = useResetLink()
  const ways = [
    hasPassword && t(secondFactorSince ? 'signin.byPasswordAndCode' : 'signin.byPassword'),
    isLinked && t('settings.sections.sign-on'),
    !hasPassword && !isLinked && t('signin.noWayIn'),
  ]
  const askToRemoveFactor = () =>
    confirm({
      title: t('signin.removeFactorTitle', { name }),
      text: t('signin.removeFactorHint'),
      action: t('common.remove'),
      onConfirm: () => removeFactor({ accountId: id }),
    })

  return (
    <Row>
      <RowText title={name} detail={[email, ...ways].filter(Boolean).join(' · ')} />
      {deactivatedAt && <Badge color="gray">{t('signin.deactivated')}</Badge>}
      {isOperator ? (
        <Badge color="gray">{t('signin.operator')}</Badge>
      ) : (
        <ActionMenu name={name}>
          {!deactivatedAt && <Menu.Item onClick={() => showResetLink(id, name)}>{t('people.resetLink')}</Menu.Item>}
          {secondFactorSince && <Menu.Item onClick={askToRemoveFactor}>{t('signin.removeFactor')}</Menu.Item>}
          {deactivatedAt ? (
            <Menu.Item onClick={() => reactivate(id, name)}>{t('signin.reactivate')}</Menu.Item>
          ) : (
            <Menu.Item c="red" onClick={() => openDeactivation(access)}>
              {t('signin.deactivate')}
            </Menu.Item>
          )}
        </ActionMenu>
      )}
    </Row>
  )
}
