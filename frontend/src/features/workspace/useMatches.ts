import { useQuery } from 'urql'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'

const WorkspaceMatches = graphql(`
  query WorkspaceMatches($brandId: ID!, $entries: [String!]!) {
    workspaceMatches(brandId: $brandId, entries: $entries) {
      entry
      count
      problem
      operations {
        tool
        title
        reads
      }
    }
  }
`)

export type Match = ResultOf<typeof WorkspaceMatches>['workspaceMatches'][number]

/** The entries of a text, spelt as the server gives them back. */
export const entriesOf = (text: string) => [
  ...new Set(
    text
      .split('\n')
      .map((line) => line.replace(/\s+/g, ' ').trim())
      .filter(Boolean),
  ),
]

export function useMatches(entries: string[]) {
  const variables = { brandId: useSession().brand.id, entries }
  const [{ data, error }] = useQuery({ query: WorkspaceMatches, variables, pause: !entries.length })
  return { matchOf: (entry: string) => data?.workspaceMatches.find((match) => match.entry === entry), error }
}
