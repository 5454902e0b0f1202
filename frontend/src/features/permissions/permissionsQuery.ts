import { graphql, type ResultOf } from '@/lib/api/graphql'

export const PermissionsQuery = graphql(`
  query Permissions($id: ID!) {
    member(id: $id) {
      id
      permissions {
        level
        explanation
        scopes
        dailyCount
        dailySum
        countToday
        sumToday
        rules {
          effect
          tool
          permission
          askAbove
        }
      }
    }
  }
`)

export type Permissions = NonNullable<ResultOf<typeof PermissionsQuery>['member']>['permissions']
export type Rule = Permissions['rules'][number]

export interface PartProps {
  memberId: string
  permissions: Permissions
  editable: boolean
}
