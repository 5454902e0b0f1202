import { useQuery } from 'urql'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'

const SiteImports = graphql(`
  query SiteImports($brandId: ID!) {
    siteImports(brandId: $brandId) {
      id
      address
      found
      visited
      imported
      cut
      createdAt
      finishedAt
      problems {
        address
        text
      }
    }
  }
`)

export type SiteImport = ResultOf<typeof SiteImports>['siteImports'][number]

export function useSiteImports() {
  const { brand, can } = useSession()
  const [{ data }] = useQuery({ query: SiteImports, variables: { brandId: brand.id }, pause: !can('KNOWLEDGE_MANAGE') })
  return data?.siteImports ?? []
}
