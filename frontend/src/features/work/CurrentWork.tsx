import { Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { AccountFields, useSession } from '@/lib/session'
import { AccountName, Face } from '@/ui/AccountName'
import { Ago } from '@/ui/Ago'
import { Panel } from '@/ui/Page'
import { LinkRow, Row, RowFacts, Rows, RowText, ShowMore } from '@/ui/Rows'
import { Pending } from '@/ui/states'
import { StateBadge } from './StateBadge'

const OpenWork = graphql(
  `
    query OpenWork($brandId: ID!, $memberId: ID, $after: String) {
      work(
        brandId: $brandId
        memberId: $memberId
        states: [WORKING, QUEUED, WAITING_FOR_REPLY, WAITING_FOR_APPROVAL]
        first: 10
        after: $after
      ) {
        nodes {
          id
          state
          since
          reason {
            text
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
  [AccountFields],
)

/** What is under way or waits, in the whole brand or for one member. */
export function CurrentWork({ memberId }: { memberId?: string }) {
  const list = usePaged(OpenWork, { brandId: useSession().brand.id, memberId }, (data) => data.work)
  if (!list.data) return <Pending error={list.error} />
  if (!list.data.length)
    return (
      <Panel>
        <Text c="dimmed">{t('work.idle')}</Text>
      </Panel>
    )
  return (
    <Stack gap="xs">
      <Rows>
        {list.data.map(({ id, task, member, state, since, reason }) => {
          const content = (
            <>
              <Face account={member.account} size={30} />
              <RowText
                title={task?.title ?? t('work.privateTask')}
                detail={
                  <>
                    <AccountName account={member.account} face={false} /> · <Ago time={since} />
                    {reason && ` · ${reason.text}`}
                  </>
                }
              />
              <RowFacts>
                <StateBadge state={state} />
              </RowFacts>
            </>
          )
          return task ? (
            <LinkRow key={id} to="/tasks/$taskId" params={{ taskId: task.id }}>
              {content}
            </LinkRow>
          ) : (
            <Row key={id}>{content}</Row>
          )
        })}
      </Rows>
      <ShowMore list={list} />
    </Stack>
  )
}
