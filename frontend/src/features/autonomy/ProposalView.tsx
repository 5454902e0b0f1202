import { Button, Group, List, Stack, Text } from '@mantine/core'
import { IconCheck } from '@tabler/icons-react'
import { t } from 'i18next'
import { Sheet } from '@/features/approvals/Sheet'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { AccountName } from '@/ui/AccountName'
import classes from './autonomy.module.css'
import type { Named, Proposal } from './autonomyFields'
import { ProposalVerdicts } from './Verdicts'

const GrantPromotion = graphql(`
  mutation GrantPromotion($id: ID!) {
    grantPromotion(id: $id) {
      id
    }
  }
`)

const DeferPromotion = graphql(`
  mutation DeferPromotion($id: ID!) {
    deferPromotion(id: $id) {
      id
    }
  }
`)

interface ProposalProps {
  proposal: Proposal
  member: Named
  onSettled?: () => void
}

/** What a promotion rests on, and the answer to it. The question stands above it. */
export function ProposalView(props: ProposalProps) {
  const { can } = useSession()
  const { id, evidence, safeguards } = props.proposal
  return (
    <Stack gap="sm">
      <div className={classes.proposal}>
        <Sheet title={t('autonomy.evidence')}>
          <Text>{evidence.text}</Text>
          <div>
            <Text size="xs" c="dimmed" mb={4}>
              {t('autonomy.decidedBy')}
            </Text>
            <dl className={classes.deciders}>
              {evidence.deciders.map(({ person, count }) => (
                <div key={person?.id ?? ''}>
                  <dt>{person ? <AccountName account={person} /> : t('autonomy.inPrivate')}</dt>
                  <dd>{count}</dd>
                </div>
              ))}
            </dl>
          </div>
        </Sheet>
        <Sheet quiet title={t('autonomy.safeguards')}>
          <div>
            <List spacing={4} listStyleType="disc">
              {safeguards.map((sentence) => (
                <List.Item key={sentence}>{sentence}</List.Item>
              ))}
            </List>
          </div>
        </Sheet>
      </div>
      {can('TEAM_VIEW') && <ProposalVerdicts memberId={props.member.id} id={id} />}
      {can('TEAM_MANAGE') ? <Answer {...props} /> : <Text c="dimmed">{t('autonomy.cannotGrant')}</Text>}
    </Stack>
  )
}

function Answer({ proposal: { id, title }, member, onSettled }: ProposalProps) {
  const [grant, granting] = useAction(GrantPromotion)
  const [defer, deferring] = useAction(DeferPromotion)

  async function answer(send: typeof grant | typeof defer, news: string) {
    if (!(await send({ id }))) return
    announce(news)
    onSettled?.()
  }

  // The second half of a double click may land on the proposal that comes next, so both buttons ignore it.
  const flex = { base: '1 1 35%', xs: 'none' }
  const granted = t('autonomy.granted', { name: member.account.name, title })
  return (
    <Group gap="xs">
      <Button
        leftSection={<IconCheck size={16} />}
        loading={granting}
        disabled={deferring}
        onClick={(event) => event.detail > 1 || answer(grant, granted)}
        flex={flex}
        data-key="a"
      >
        {t('autonomy.grant')}
      </Button>
      <Button
        variant="default"
        loading={deferring}
        disabled={granting}
        onClick={(event) => event.detail > 1 || answer(defer, t('autonomy.deferred'))}
        flex={flex}
        data-key="r"
      >
        {t('autonomy.defer')}
      </Button>
      <Text size="xs" c="dimmed">
        {t('autonomy.deferHint')}
      </Text>
    </Group>
  )
}
