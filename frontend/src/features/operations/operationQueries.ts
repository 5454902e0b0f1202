import { graphql, type ResultOf } from '@/lib/api/graphql'

const ClassFields = graphql(`
  fragment ClassFields on Class {
    effect
    recipientArguments
    messageArgument
    amountArgument
    amountInCents
    currency
    currencyArgument
    customerFields
    impersonal
    fields {
      path
      treatment
    }
  }
`)

export type Class = ResultOf<typeof ClassFields>

export const Operations = graphql(
  `
    query Operations($id: ID!, $search: String, $unclassifiedOnly: Boolean, $first: Int, $after: String) {
      integration(id: $id) {
        id
        operations(search: $search, unclassifiedOnly: $unclassifiedOnly, first: $first, after: $after) {
          nodes {
            id
            name
            tool
            title
            method
            path
            changed
            class {
              ...ClassFields
            }
            suggestion {
              ...ClassFields
            }
          }
          totalCount
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  `,
  [ClassFields],
)

export type ListedOperation = NonNullable<ResultOf<typeof Operations>['integration']>['operations']['nodes'][number]

export const OperationQuery = graphql(
  `
    query Operation($id: ID!) {
      operation(id: $id) {
        id
        name
        tool
        title
        description
        method
        path
        changed
        resultFields
        arguments {
          path
          type
          description
          required
        }
        class {
          ...ClassFields
        }
        suggestion {
          ...ClassFields
        }
        form {
          graphql
          formBody
          parameters {
            name
            in
            type
            description
            required
          }
        }
      }
    }
  `,
  [ClassFields],
)

export type Operation = NonNullable<ResultOf<typeof OperationQuery>['operation']>
