import { Stack } from '@mantine/core'
import { IconChartLine } from '@tabler/icons-react'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { AutonomyQuery } from '@/features/autonomy/autonomyQuery'
import { Milestones } from '@/features/autonomy/Milestones'
import { Proposals } from '@/features/autonomy/Proposals'
import { Standing } from '@/features/autonomy/Standing'
import { TrackRecord } from '@/features/autonomy/TrackRecord'
import type { Member } from '@/features/members/memberQuery'
import { graphql } from '@/lib/api/graphql'
import { Empty, Pending } from '@/ui/states'
import { FigureFields, isQuiet } from './figureFields'
import { Totals } from './Totals'
import { Weeks } from './Weeks'

const PerformanceQuery = graphql(
  `
    query Performance($id: ID!) {
      member(id: $id) {
        id
        performance {
          total {
            ...FigureFields
          }
          weeks {
            ...FigureFields
          }
        }
      }
    }
  `,
  [FigureFields],
)

export function PerformanceTab({ member }: { member: Member }) {
  const variables = { id: member.id }
  const [measured] = useQuery({ query: PerformanceQuery, variables })
  const [earned] = useQuery({ query: AutonomyQuery, variables })
  const figures = measured.data?.member?.performance
  const autonomy = earned.data?.member
  if (!figures || !autonomy) return <Pending error={measured.error ?? earned.error} />

  const { name } = member.account
  return (
    <Stack gap="xl">
      <Proposals member={member} proposals={autonomy.promotionProposals} />
      {isQuiet(figures.total) ? (
        <Empty icon={IconChartLine} title={t('performance.noWork')} hint={t('performance.noWorkHint', { name })} />
      ) : (
        <>
          <Totals total={figures.total} />
          <Weeks weeks={figures.weeks} />
        </>
      )}
      <Standing member={member} automatic={autonomy.autoPromotion} />
      <TrackRecord member={member} areas={autonomy.trackRecord} />
      <Milestones memberId={member.id} />
    </Stack>
  )
}
