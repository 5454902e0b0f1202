import { useQuery } from 'urql'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { toTyped } from '@/ui/amounts'
import { asHours } from './hours'

const HiringDefaults = graphql(`
  query HiringDefaults($brandId: ID!) {
    brand(id: $brandId) {
      id
      hiringDefaults {
        monthlyBudget
        dailyBudget
        tone
        workingHours {
          days
          from
          to
          timeZone
        }
      }
    }
  }
`)

const asValues = (defaults: NonNullable<ResultOf<typeof HiringDefaults>['brand']>['hiringDefaults']) => ({
  monthlyBudget: toTyped(defaults.monthlyBudget),
  dailyBudget: toTyped(defaults.dailyBudget),
  tone: defaults.tone ?? '',
  workingHours: asHours(defaults.workingHours),
})

export type DefaultValues = ReturnType<typeof asValues>

/** What new hires start with, as the values of a form. */
export function useHiringDefaults() {
  const [{ data, error }] = useQuery({
    query: HiringDefaults,
    variables: { brandId: useSession().brand.id },
    requestPolicy: 'network-only',
  })
  return { defaults: data?.brand && asValues(data.brand.hiringDefaults), error }
}
