import { Text } from '@mantine/core'
import { t } from 'i18next'
import type { ReactNode } from 'react'
import { useQuery, type CombinedError } from 'urql'
import { VerdictFields, type Verdict } from '@/features/ratings/verdictFields'
import { VerdictList } from '@/features/ratings/VerdictList'
import { graphql, type VariablesOf } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { Disclosure } from '@/ui/Disclosure'
import { ShowMore } from '@/ui/Rows'
import { Pending } from '@/ui/states'
import classes from './autonomy.module.css'

const OfArea = graphql(
  `
    query AreaVerdicts($memberId: ID!, $effect: EffectType, $tool: String, $after: String) {
      member(id: $memberId) {
        id
        verdicts(effect: $effect, tool: $tool, first: 10, after: $after) {
          nodes {
            ...VerdictFields
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  `,
  [VerdictFields],
)

const OfProposals = graphql(
  `
    query ProposalVerdicts($memberId: ID!) {
      member(id: $memberId) {
        id
        promotionProposals {
          id
          evidence {
            verdicts {
              ...VerdictFields
            }
          }
        }
      }
    }
  `,
  [VerdictFields],
)

const OfMilestone = graphql(
  `
    query MilestoneVerdicts($memberId: ID!, $after: String) {
      member(id: $memberId) {
        id
        milestones(first: 1, after: $after) {
          nodes {
            id
            verdicts {
              ...VerdictFields
            }
          }
        }
      }
    }
  `,
  [VerdictFields],
)

export const AreaVerdicts = (area: VariablesOf<typeof OfArea>) => (
  <OnOpening label={t('autonomy.decisions')}>
    <AreaList {...area} />
  </OnOpening>
)

export const ProposalVerdicts = (proposal: { memberId: string; id: string }) => (
  <OnOpening label={t('autonomy.behind')}>
    <ProposalList {...proposal} />
  </OnOpening>
)

/** `after` is the id of the milestone above it in the history. */
export const MilestoneVerdicts = (place: VariablesOf<typeof OfMilestone>) => (
  <OnOpening label={t('autonomy.behind')}>
    <MilestoneList {...place} />
  </OnOpening>
)

function OnOpening({ label, children }: { label: string; children: ReactNode }) {
  const small = (
    <Text span size="xs">
      {label}
    </Text>
  )
  return (
    <Disclosure lazy label={small}>
      {children}
    </Disclosure>
  )
}

function AreaList(variables: VariablesOf<typeof OfArea>) {
  const list = usePaged(OfArea, variables, (data) => data.member?.verdicts)
  if (!list.data) return <Pending error={list.error} />
  if (!list.data.length) return <Text c="dimmed">{t('ratings.none')}</Text>
  return (
    <>
      <VerdictList verdicts={list.data} />
      <ShowMore list={list} />
    </>
  )
}

function ProposalList({ memberId, id }: { memberId: string; id: string }) {
  const [{ data, error }] = useQuery({ query: OfProposals, variables: { memberId } })
  const proposal = data?.member?.promotionProposals.find((each) => each.id === id)
  return <Whole verdicts={proposal?.evidence.verdicts} error={error} />
}

function MilestoneList(variables: VariablesOf<typeof OfMilestone>) {
  const [{ data, error }] = useQuery({ query: OfMilestone, variables })
  return <Whole verdicts={data?.member?.milestones.nodes[0]?.verdicts} error={error} />
}

/** Up to 100 decisions, in a frame that keeps the answer below them in reach. */
function Whole({ verdicts, error }: { verdicts?: Verdict[]; error?: CombinedError }) {
  if (!verdicts) return <Pending error={error} />
  if (!verdicts.length) return <Text c="dimmed">{t('ratings.none')}</Text>
  return (
    <div className={classes.scroll} tabIndex={0} role="group" aria-label={t('autonomy.behind')}>
      <VerdictList verdicts={verdicts} />
    </div>
  )
}
