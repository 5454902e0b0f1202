import { Text, Title } from '@mantine/core'
import { t } from 'i18next'
import { Ago } from '@/ui/Ago'
import { Panel, Section } from '@/ui/Page'
import type { Named, Proposal } from './autonomyFields'
import { ProposalView } from './ProposalView'

export function Proposals({ member, proposals }: { member: Named; proposals: Proposal[] }) {
  if (!proposals.length) return null
  return (
    <Section title={t('autonomy.proposals')}>
      {proposals.map((proposal) => (
        <Panel key={proposal.id}>
          <Title order={3} fz="lg">
            {proposal.question}
          </Title>
          <Text size="xs" c="dimmed" mb="sm">
            <Ago time={proposal.createdAt} />
          </Text>
          <ProposalView proposal={proposal} member={member} />
        </Panel>
      ))}
    </Section>
  )
}
