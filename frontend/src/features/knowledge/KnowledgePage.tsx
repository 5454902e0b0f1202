import { Group } from '@mantine/core'
import { t } from 'i18next'
import type { ReactNode } from 'react'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { keysOf } from '@/lib/i18n/texts'
import { useSession } from '@/lib/session'
import { TabLink, TabLinks } from '@/ui/links'
import { Page } from '@/ui/Page'
import { knowledge } from './texts'

const DraftCount = graphql(`
  query DraftCount($brandId: ID!) {
    articles(brandId: $brandId, published: false, first: 1) {
      totalCount
    }
  }
`)

interface KnowledgePageProps {
  tab?: keyof typeof knowledge.tabs
  actions?: ReactNode
  filter?: ReactNode
  children: ReactNode
}

export function KnowledgePage({ tab, actions, filter, children }: KnowledgePageProps) {
  const { can, brand } = useSession()
  const manages = can('KNOWLEDGE_MANAGE')
  const [{ data }] = useQuery({ query: DraftCount, variables: { brandId: brand.id }, pause: !manages })
  const drafts = data?.articles.totalCount
  const hidden = { drafts: !manages, instructions: !manages && !can('TEAM_VIEW') } as Record<string, boolean>
  return (
    <Page title={t('knowledge.title')} actions={actions}>
      <Group justify="space-between" gap="sm" mih={36}>
        <TabLinks label={t('knowledge.title')}>
          {keysOf(knowledge.tabs)
            .filter((each) => !hidden[each])
            .map((each) => (
              <TabLink
                key={each}
                to={each === 'instructions' ? '/knowledge/instructions' : '/knowledge'}
                search={{ show: each === 'all' || each === 'instructions' ? undefined : each }}
                current={each === tab}
              >
                {t(`knowledge.tabs.${each}`)}
                {each === 'drafts' && !!drafts && ` (${drafts})`}
              </TabLink>
            ))}
        </TabLinks>
        {filter}
      </Group>
      {children}
    </Page>
  )
}
