import { Menu, Text, UnstyledButton } from '@mantine/core'
import { IconChevronDown } from '@tabler/icons-react'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { MenuLink, TabLink, TabLinks } from '@/ui/links'
import classes from './decisions.module.css'
import { decisionKinds, type DecisionKind } from './search'

const DecisionCounts = graphql(`
  query DecisionCounts($brandId: ID!) {
    AGENTS: agentActions(brandId: $brandId, first: 1) {
      totalCount
    }
    APPROVAL: decisions(brandId: $brandId, kind: APPROVAL, first: 1) {
      totalCount
    }
    QUESTION: decisions(brandId: $brandId, kind: QUESTION, first: 1) {
      totalCount
    }
    REVIEW: decisions(brandId: $brandId, kind: REVIEW, first: 1) {
      totalCount
    }
    SPOT_CHECK: decisions(brandId: $brandId, kind: SPOT_CHECK, first: 1) {
      totalCount
    }
    FINDING: decisions(brandId: $brandId, kind: FINDING, first: 1) {
      totalCount
    }
    UNANSWERED: decisions(brandId: $brandId, kind: UNANSWERED, first: 1) {
      totalCount
    }
    FAILURE: decisions(brandId: $brandId, kind: FAILURE, first: 1) {
      totalCount
    }
    OUTCOME: decisions(brandId: $brandId, kind: OUTCOME, first: 1) {
      totalCount
    }
    PROMOTION: decisions(brandId: $brandId, kind: PROMOTION, first: 1) {
      totalCount
    }
    LESSON: decisions(brandId: $brandId, kind: LESSON, first: 1) {
      totalCount
    }
    TEAM_LESSON: decisions(brandId: $brandId, kind: TEAM_LESSON, first: 1) {
      totalCount
    }
    DRAFT: decisions(brandId: $brandId, kind: DRAFT, first: 1) {
      totalCount
    }
  }
`)

type Tab = DecisionKind | 'AGENTS'

const everyday = decisionKinds.slice(0, 4)
const rare = decisionKinds.slice(everyday.length)

/** The everyday kinds have a tab and the rest share a menu. No tab comes or goes, so the list below never moves. */
export function KindTabs({ current }: { current?: Tab }) {
  const [{ data }] = useQuery({ query: DecisionCounts, variables: { brandId: useSession().brand.id } })
  const chosen = rare.find((kind) => kind === current)

  function count(kinds: Tab[]) {
    const total = kinds.reduce((sum, kind) => sum + (data?.[kind].totalCount ?? 0), 0)
    return (
      total > 0 && (
        <Text span size="xs" c="dimmed">
          {total}
        </Text>
      )
    )
  }

  return (
    <TabLinks label={t('decisions.filter')}>
      <TabLink to="/decisions" current={!current}>
        {t('work.all')}
      </TabLink>
      {everyday.map((kind) => (
        <TabLink key={kind} to="/decisions" search={{ kind }} current={kind === current}>
          {t(`decisions.kinds.${kind}`)} {count([kind])}
        </TabLink>
      ))}
      <TabLink to="/decisions" search={{ from: 'agents' }} current={current === 'AGENTS'}>
        {t('shell.agents')} {count(['AGENTS'])}
      </TabLink>
      <Menu position="bottom-start">
        <Menu.Target>
          <UnstyledButton className={classes.more} aria-current={chosen && 'page'}>
            {chosen ? t(`decisions.kinds.${chosen}`) : t('decisions.more')} {count(chosen ? [chosen] : rare)}
            <IconChevronDown size={14} />
          </UnstyledButton>
        </Menu.Target>
        <Menu.Dropdown miw={210}>
          {rare.map((kind) => (
            <MenuLink key={kind} to="/decisions" search={{ kind }} rightSection={count([kind])}>
              {t(`decisions.kinds.${kind}`)}
            </MenuLink>
          ))}
        </Menu.Dropdown>
      </Menu>
    </TabLinks>
  )
}
