import { useQuery } from 'urql'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { AccountFields, useSession } from '@/lib/session'

const DirectoryQuery = graphql(
  `
    query Directory($brandId: ID!, $search: String, $isAI: Boolean) {
      directory(brandId: $brandId, search: $search, isAI: $isAI) {
        jobTitle
        responsibilities
        skills
        workload
        absentUntil
        account {
          ...AccountFields
        }
        member {
          id
          status
          addressable
        }
        team {
          id
          name
        }
        supervisor {
          id
          name
        }
      }
    }
  `,
  [AccountFields],
)

export type Entry = ResultOf<typeof DirectoryQuery>['directory'][number]

export function useDirectory(filter: { search?: string; isAI?: boolean } = {}) {
  const [{ data, error }] = useQuery({
    query: DirectoryQuery,
    variables: { brandId: useSession().brand.id, ...filter },
  })
  return { entries: data?.directory, error }
}
