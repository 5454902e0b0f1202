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
import { SubjectFields, subjectOf } from './subject'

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
            code
            text
          }
          ...SubjectFields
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
  [AccountFields, SubjectFields],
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
        {list.data.map((entry) => {
          const { id, member, state, since, reason } = entry
          const { title, address } = subjectOf(entry)
          const content = (
            <>
              <Face account={member.account} size={30} />
              <RowText
                title={title}
                detail={
                  <>
                    <AccountName account={member.account} face={false} /> · <Ago time={since} />
                    {reason && ` · ${reason.text}`}
                  </>
                }
              />
              <RowFacts>
                <StateBadge state={state} code={reason?.code} />
              </RowFacts>
            </>
          )
          return address ? (
            <LinkRow key={id} {...address}>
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
