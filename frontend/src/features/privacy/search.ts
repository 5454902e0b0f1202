import { graphql, type ResultOf } from '@/lib/api/graphql'

export const PrivacySearch = graphql(`
  query PrivacySearch {
    privacySearch {
      id
      email
      names
      addresses
      failures
      finishedAt
      hasAccount
      otherNames
      taskTitles
      openTasks
      openApprovals
      obstacle
      archiveUrl
      counts {
        kind
        whole
        mentions
      }
    }
  }
`)

export const SearchPerson = graphql(`
  mutation SearchPerson($email: String!, $names: [String!], $addresses: [String!]) {
    searchPerson(email: $email, names: $names, addresses: $addresses) {
      id
    }
  }
`)

export type Search = NonNullable<ResultOf<typeof PrivacySearch>['privacySearch']>
