import { Badge, List, SimpleGrid, Stack } from '@mantine/core'
import { t } from 'i18next'
import type { ReactNode } from 'react'
import { useQuery } from 'urql'
import type { Member } from '@/features/members/memberQuery'
import { useSession } from '@/lib/session'
import { Panel, Section } from '@/ui/Page'
import { Pending } from '@/ui/states'
import { Ceiling } from './Ceiling'
import { PermissionsQuery } from './permissionsQuery'
import { Rules } from './Rules'
import { Scopes } from './Scopes'

const tones = { ONBOARDING: 'gray', INDEPENDENT_INTERNALLY: 'blue', PARTLY_INDEPENDENT: 'iris', INDEPENDENT: 'green' }

export function PermissionsTab({ member, children }: { member: Member; children: ReactNode }) {
  const editable = useSession().can('TEAM_MANAGE') && member.status !== 'ARCHIVED'
  const [{ data, error }] = useQuery({ query: PermissionsQuery, variables: { id: member.id } })
  const permissions = data?.member?.permissions
  if (!permissions) return <Pending error={error} />

  const { level, explanation, rules } = permissions
  const props = { memberId: member.id, permissions, editable }
  return (
    <Stack gap="xl">
      <Section
        title={t('permissions.inWords', { name: member.account.name })}
        action={<Badge color={tones[level]}>{t(`permissions.level.${level}`)}</Badge>}
      >
        <Panel>
          <List spacing={4}>
            {explanation.map((sentence) => (
              <List.Item key={sentence}>{sentence}</List.Item>
            ))}
          </List>
        </Panel>
      </Section>
      {/* Saving replaces all rules, so the form starts anew when someone else has changed them. */}
      <Rules key={JSON.stringify(rules)} {...props} />
      <SimpleGrid cols={{ md: 2 }} spacing="xl">
        <Ceiling {...props} />
        <Scopes {...props} />
      </SimpleGrid>
      {children}
    </Stack>
  )
}
