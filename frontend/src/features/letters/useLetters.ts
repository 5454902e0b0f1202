import { graphql } from '@/lib/api/graphql'
import { usePaged } from '@/lib/api/usePaged'
import { LetterFields } from './letterFields'

const Letters = graphql(
  `
    query Letters($id: ID!, $after: String) {
      task(id: $id) {
        id
        letters(after: $after) {
          nodes {
            ...LetterFields
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  `,
  [LetterFields],
)

export const useLetters = (id: string) => usePaged(Letters, { id }, (data) => data.task?.letters, { all: true })
