import { SimpleGrid, Stack, Switch, Text } from '@mantine/core'
import { t } from 'i18next'
import { useQuery } from 'urql'
import type { Member } from '@/features/members/memberQuery'
import { Use } from '@/features/permissions/Ceiling'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { TextLink } from '@/ui/links'
import { Panel, Section } from '@/ui/Page'
import { Pending } from '@/ui/states'
import { describeProviders } from './providers'

const WebAccessQuery = graphql(`
  query WebAccess($id: ID!) {
    member(id: $id) {
      id
      webAccess {
        enabled
        providers
        searchesToday
        searchesPerDay
        pagesToday
        pagesPerDay
      }
    }
  }
`)
const SetWebAccess = graphql(`
  mutation SetWebAccess($memberId: ID!, $enabled: Boolean!) {
    setWebAccess(memberId: $memberId, enabled: $enabled) {
      id
    }
  }
`)

export function WebAccess({ member }: { member: Member }) {
  const { can, me } = useSession()
  const [save] = useAction(SetWebAccess)
  const [{ data, error }] = useQuery({ query: WebAccessQuery, variables: { id: member.id } })
  const access = data?.member?.webAccess
  if (!access) return <Pending error={error} />

  const { enabled, providers, searchesToday, searchesPerDay, pagesToday, pagesPerDay } = access
  return (
    <Section title={t('web.access')}>
      <Panel>
        <Stack>
          <Switch
            label={t('web.mayUse', { name: member.account.name })}
            description={t('web.mayUseHint')}
            checked={enabled}
            disabled={!can('TEAM_MANAGE') || member.status === 'ARCHIVED'}
            onChange={() => save({ memberId: member.id, enabled: !enabled })}
          />
          <SimpleGrid cols={{ xs: 2 }} spacing="xl" verticalSpacing="md">
            <Use label={t('web.searchesToday')} used={`${searchesToday}`} limit={`${searchesPerDay}`} show={String} />
            <Use label={t('web.pagesToday')} used={`${pagesToday}`} limit={`${pagesPerDay}`} show={String} />
          </SimpleGrid>
          <Text size="xs" c="dimmed">
            {describeProviders(providers)}{' '}
            {!providers.length && me.isOperator && (
              <TextLink to="/settings/{-$section}" params={{ section: 'web' }} size="xs" underline="always">
                {t('web.setUp')}
              </TextLink>
            )}
            {!providers.length && !me.isOperator && t('web.askOperator')}
          </Text>
        </Stack>
      </Panel>
    </Section>
  )
}
