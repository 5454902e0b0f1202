import { Text } from '@mantine/core'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { formatTime } from '@/lib/dates'
import { LinkRow, Row, RowFacts, Rows, RowText, ShowMore } from '@/ui/Rows'
import { Pending } from '@/ui/states'

const DelegationLog = graphql(`
  query DelegationLog($id: ID!, $after: String) {
    delegationLog(id: $id, first: 20, after: $after) {
      nodes {
        id
        action
        createdAt
        taskId
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`)

export function AccessLog({ delegationId }: { delegationId: string }) {
  const list = usePaged(DelegationLog, { id: delegationId }, (data) => data.delegationLog)
  if (!list.data) return <Pending error={list.error} />
  if (!list.data.length) return <Text c="dimmed">{t('delegation.unused')}</Text>
  return (
    <>
      <Rows>
        {list.data.map(({ id, action, createdAt, taskId }) => {
          const content = (
            <>
              <RowText title={t(`delegation.action.${action}`)} />
              <RowFacts short>{formatTime(createdAt)}</RowFacts>
            </>
          )
          return taskId ? (
            <LinkRow key={id} to="/tasks/$taskId" params={{ taskId }}>
              {content}
            </LinkRow>
          ) : (
            <Row key={id}>{content}</Row>
          )
        })}
      </Rows>
      <ShowMore list={list} />
    </>
  )
}
