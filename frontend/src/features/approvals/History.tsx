import { Stack } from '@mantine/core'
import { IconHistory } from '@tabler/icons-react'
import { useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { AccountFields, useSession } from '@/lib/session'
import { AccountName } from '@/ui/AccountName'
import { Ago } from '@/ui/Ago'
import { BackLink, ButtonLink, TabLink, TabLinks } from '@/ui/links'
import { Page } from '@/ui/Page'
import { LinkRow, RowFacts, Rows, RowText, ShowMore } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'
import { EffectFields } from './effectFields'
import { EffectMark, EffectTitle } from './EffectList'
import { decidedStates } from './search'

const DecidedApprovals = graphql(
  `
    query DecidedApprovals($brandId: ID!, $state: ApprovalState!, $after: String) {
      approvals(brandId: $brandId, state: $state, after: $after) {
        nodes {
          id
          createdAt
          decidedAt
          execution {
            ...EffectFields
          }
          task {
            id
            title
          }
          member {
            id
            account {
              ...AccountFields
            }
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [AccountFields, EffectFields],
)

export function History() {
  const { state = 'APPROVED' } = useSearch({ from: '/shell/decisions/history' })
  const list = usePaged(DecidedApprovals, { brandId: useSession().brand.id, state }, (data) => data.approvals)
  return (
    <Page
      title={t('approvals.history')}
      width="narrow"
      back={<BackLink to="/decisions">{t('decisions.title')}</BackLink>}
    >
      <TabLinks label={t('approvals.history')}>
        {decidedStates.map((each) => (
          <TabLink key={each} to="/decisions/history" search={{ state: each }} current={each === state}>
            {t(`approvals.state.${each}`)}
          </TabLink>
        ))}
      </TabLinks>
      {!list.data && <Pending error={list.error} />}
      {list.data?.length === 0 && (
        <Empty icon={IconHistory} title={t('approvals.noHistory')} hint={t('approvals.noHistoryHint')}>
          <ButtonLink to="/decisions" variant="default">
            {t('home.decide')}
          </ButtonLink>
        </Empty>
      )}
      {!!list.data?.length && (
        <Stack gap="xs">
          <Rows>
            {list.data.map(({ id, execution, task, member, createdAt, decidedAt }) => (
              <LinkRow key={id} to="/decisions/$approvalId" params={{ approvalId: id }}>
                <EffectMark state={execution.bounce ? 'FAILED' : execution.state} />
                <RowText
                  title={<EffectTitle effect={execution} />}
                  detail={
                    <>
                      <AccountName account={member.account} face={false} /> · {task?.title ?? t('work.privateTask')} ·{' '}
                      {execution.outcome}
                    </>
                  }
                />
                <RowFacts>
                  <Ago time={decidedAt ?? createdAt} />
                </RowFacts>
              </LinkRow>
            ))}
          </Rows>
          <ShowMore list={list} />
        </Stack>
      )}
    </Page>
  )
}
