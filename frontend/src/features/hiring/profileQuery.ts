import { t } from 'i18next'
import { useQuery } from 'urql'
import { ProposedFields } from '@/features/workspace/Proposal'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { keysOf } from '@/lib/i18n/texts'
import { useSession } from '@/lib/session'
import { hiring } from './texts'

const HiringProfiles = graphql(
  `
    query HiringProfiles($brandId: ID!) {
      jobProfiles(brandId: $brandId, includeUnavailable: true) {
        key
        title
        summary
        area
        module
        available
        suggestedName
        jobDescription
        roleKey
        responsibilities
        skills
        limits
        never
        closed
        proposal {
          operations {
            ...ProposedFields
          }
          forbidden {
            entry
            title
            connection
          }
        }
      }
    }
  `,
  [ProposedFields],
)

export type Profile = ResultOf<typeof HiringProfiles>['jobProfiles'][number]

/** Every profile with what it asks of the brand's connections, which only a manager may see. */
export function useProfiles() {
  const [{ data, error }] = useQuery({
    query: HiringProfiles,
    variables: { brandId: useSession().brand.id },
    // A form starts from the first answer, so that must not be an old one.
    requestPolicy: 'network-only',
  })
  return { profiles: data?.jobProfiles, error }
}

export const byArea = (profiles: Profile[]) =>
  keysOf(hiring.area)
    .map((area) => ({ title: t(`hiring.area.${area}`), profiles: profiles.filter((each) => each.area === area) }))
    .filter((group) => group.profiles.length)
