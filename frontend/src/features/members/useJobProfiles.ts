import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'

const JobProfiles = graphql(`
  query JobProfiles($brandId: ID!) {
    jobProfiles(brandId: $brandId, includeUnavailable: true) {
      available
      key
      title
    }
  }
`)

export function useJobProfiles() {
  const [{ data, error }] = useQuery({ query: JobProfiles, variables: { brandId: useSession().brand.id } })
  return { profiles: data?.jobProfiles, error }
}
