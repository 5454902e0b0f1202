import { useQuery } from 'urql'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { AccountFields, useBrandOf } from '@/lib/session'

const ArticleQuery = graphql(
  `
    query Article($id: ID!) {
      article(id: $id) {
        id
        brandId
        kind
        title
        body
        published
        version
        hasOutsideContent
        fileName
        updatedAt
        reviewedAt
        reviewer {
          ...AccountFields
        }
        author {
          ...AccountFields
        }
        task {
          id
          title
        }
      }
    }
  `,
  [AccountFields],
)

export type Article = NonNullable<ResultOf<typeof ArticleQuery>['article']>

/** Never from the cache, since an edit must begin from the newest version. Null if there is none. */
export function useArticle(id: string) {
  const [{ data, error }] = useQuery({ query: ArticleQuery, variables: { id }, requestPolicy: 'network-only' })
  useBrandOf(data?.article?.brandId)
  return { article: data?.article, error }
}

export const SaveArticle = graphql(`
  mutation SaveArticle($input: ArticleInput!) {
    saveArticle(input: $input) {
      id
    }
  }
`)

/** What is compared between two versions. */
export const wholeText = ({ title, body }: { title: string; body: string }) => `${title}\n\n${body}`
