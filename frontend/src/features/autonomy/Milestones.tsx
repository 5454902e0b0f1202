import { Button, Text, ThemeIcon } from '@mantine/core'
import { t } from 'i18next'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { usePaged } from '@/lib/api/usePaged'
import { formatTime } from '@/lib/dates'
import { AccountFields } from '@/lib/session'
import { announce } from '@/lib/toast'
import { AccountName } from '@/ui/AccountName'
import { confirm } from '@/ui/dialogs'
import { Panel, Section } from '@/ui/Page'
import { Row, Rows, RowText, ShowMore } from '@/ui/Rows'
import { Pending } from '@/ui/states'
import classes from './autonomy.module.css'
import { milestoneMarks } from './milestoneMarks'
import { MilestoneVerdicts } from './Verdicts'

const MilestonesQuery = graphql(
  `
    query Milestones($memberId: ID!, $after: String) {
      member(id: $memberId) {
        id
        milestones(first: 10, after: $after) {
          nodes {
            id
            kind
            text
            canRevoke
            createdAt
            person {
              ...AccountFields
            }
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  `,
  [AccountFields],
)

const RevokePromotion = graphql(`
  mutation RevokePromotion($id: ID!) {
    revokePromotion(id: $id) {
      id
    }
  }
`)

type Milestone = NonNullable<ResultOf<typeof MilestonesQuery>['member']>['milestones']['nodes'][number]

const restOnDecisions = ['PROPOSED', 'PROMOTED', 'DEMOTED']

export function Milestones({ memberId }: { memberId: string }) {
  const list = usePaged(MilestonesQuery, { memberId }, (data) => data.member?.milestones)
  return (
    <Section title={t('autonomy.history')}>
      {!list.data && <Pending error={list.error} />}
      {list.data?.length === 0 && (
        <Panel>
          <Text c="dimmed">{t('autonomy.noHistory')}</Text>
        </Panel>
      )}
      {!!list.data?.length && (
        <Rows>
          {list.data.map((milestone, index, all) => (
            <Row key={milestone.id}>
              <div className={classes.milestone}>
                <Event milestone={milestone} />
                {restOnDecisions.includes(milestone.kind) && (
                  <MilestoneVerdicts memberId={memberId} after={all[index - 1]?.id} />
                )}
              </div>
            </Row>
          ))}
        </Rows>
      )}
      <ShowMore list={list} />
    </Section>
  )
}

function Event({ milestone: { id, kind, text, person, canRevoke, createdAt } }: { milestone: Milestone }) {
  const [revoke, busy] = useAction(RevokePromotion)
  const [Picture, tone] = milestoneMarks[kind]
  const ask = () =>
    confirm({
      title: t('autonomy.revokeTitle'),
      text: t('autonomy.revokeHint'),
      action: t('autonomy.revoke'),
      onConfirm: async () => (await revoke({ id })) && announce(t('autonomy.revoked')),
    })
  const detail = (
    <>
      {person && (
        <>
          <AccountName account={person} face={false} /> ·{' '}
        </>
      )}
      {formatTime(createdAt)}
    </>
  )
  return (
    <>
      <ThemeIcon variant="light" color={tone} size={30} radius="xl" mt={4}>
        <Picture size={16} />
      </ThemeIcon>
      <RowText title={text} detail={detail} />
      {canRevoke && (
        <Button variant="default" size="xs" mt={4} loading={busy} onClick={ask}>
          {t('autonomy.revoke')}
        </Button>
      )}
    </>
  )
}
