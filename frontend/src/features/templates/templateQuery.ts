import { useQuery } from 'urql'
import { PositionFields } from '@/features/hiring/position'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'

const Templates = graphql(
  `
    query Templates($brandId: ID!) {
      templates(brandId: $brandId) {
        id
        instruction
        bans
        position {
          ...PositionFields
        }
      }
    }
  `,
  [PositionFields],
)

export type Template = ResultOf<typeof Templates>['templates'][number]

export function useTemplates() {
  const [{ data, error }] = useQuery({
    query: Templates,
    variables: { brandId: useSession().brand.id },
    requestPolicy: 'network-only',
  })
  return { templates: data?.templates, error }
}
