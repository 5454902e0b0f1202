import { useQuery } from 'urql'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'

const JobProfiles = graphql(`
  query JobProfiles($brandId: ID!) {
    jobProfiles(brandId: $brandId) {
      key
      title
      summary
      suggestedName
      jobDescription
      roleKey
      responsibilities
      skills
    }
  }
`)

export type JobProfile = ResultOf<typeof JobProfiles>['jobProfiles'][number]

export function useJobProfiles() {
  const [{ data, error }] = useQuery({ query: JobProfiles, variables: { brandId: useSession().brand.id } })
  return { profiles: data?.jobProfiles, error }
}
