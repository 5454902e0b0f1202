import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'

const ModelChoices = graphql(`
  query ModelChoices($brandId: ID!) {
    modelChoices(brandId: $brandId) {
      id
      name
    }
  }
`)

export function useModelChoices() {
  const [{ data }] = useQuery({ query: ModelChoices, variables: { brandId: useSession().brand.id } })
  return data?.modelChoices ?? []
}
