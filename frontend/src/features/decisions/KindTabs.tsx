import { Text } from '@mantine/core'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { TabLink, TabLinks } from '@/ui/links'
import { decisionKinds, type DecisionKind } from './search'

const DecisionCounts = graphql(`
  query DecisionCounts($brandId: ID!) {
    APPROVAL: decisions(brandId: $brandId, kind: APPROVAL, first: 1) {
      totalCount
    }
    OUTCOME: decisions(brandId: $brandId, kind: OUTCOME, first: 1) {
      totalCount
    }
    QUESTION: decisions(brandId: $brandId, kind: QUESTION, first: 1) {
      totalCount
    }
    REVIEW: decisions(brandId: $brandId, kind: REVIEW, first: 1) {
      totalCount
    }
    FAILURE: decisions(brandId: $brandId, kind: FAILURE, first: 1) {
      totalCount
    }
  }
`)

/** Every kind keeps its tab, so that the list below never moves when a count changes. */
export function KindTabs({ current }: { current?: DecisionKind }) {
  const [{ data }] = useQuery({ query: DecisionCounts, variables: { brandId: useSession().brand.id } })
  return (
    <TabLinks label={t('decisions.filter')}>
      <TabLink to="/decisions" current={!current}>
        {t('work.all')}
      </TabLink>
      {decisionKinds.map((kind) => (
        <TabLink key={kind} to="/decisions" search={{ kind }} current={kind === current}>
          {t(`decisions.kinds.${kind}`)}{' '}
          {!!data?.[kind].totalCount && (
            <Text span size="xs" c="dimmed">
              {data[kind].totalCount}
            </Text>
          )}
        </TabLink>
      ))}
    </TabLinks>
  )
}
