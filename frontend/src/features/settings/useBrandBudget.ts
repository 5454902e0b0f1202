import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { BudgetFields } from '@/ui/BudgetBar'

const BrandBudget = graphql(
  `
    query BrandBudget($brandId: ID!) {
      brand(id: $brandId) {
        id
        budget {
          ...BudgetFields
        }
      }
    }
  `,
  [BudgetFields],
)

/** It stays undefined for a viewer who may not see cost. */
export function useBrandBudget() {
  const { brand, can } = useSession()
  const [{ data, error }] = useQuery({
    query: BrandBudget,
    variables: { brandId: brand.id },
    pause: !can('TEAM_VIEW'),
    requestPolicy: 'network-only',
  })
  return { budget: data?.brand?.budget, error }
}
