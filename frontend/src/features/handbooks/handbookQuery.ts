import { useQuery } from 'urql'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'

const HandbookQuery = graphql(`
  query Handbook($brandId: ID!, $key: String!) {
    jobProfile(brandId: $brandId, key: $key) {
      key
      title
      summary
      module
      available
      core
      adjustment
      checklist
      sources
      caseCount
      asOf
      handbookVersion
      chapters {
        title
        text
      }
    }
  }
`)

export type Book = NonNullable<ResultOf<typeof HandbookQuery>['jobProfile']>

export function useHandbook(key: string) {
  const [{ data, error }] = useQuery({ query: HandbookQuery, variables: { brandId: useSession().brand.id, key } })
  return { book: data?.jobProfile, error }
}
