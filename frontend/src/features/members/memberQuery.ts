import { useParams } from '@tanstack/react-router'
import { useQuery, type RequestPolicy } from 'urql'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { AccountFields, useBrandOf } from '@/lib/session'
import { BudgetFields } from '@/ui/BudgetBar'

const MemberQuery = graphql(
  `
    query Member($id: ID!) {
      member(id: $id) {
        id
        status
        jobTitle
        jobDescription
        rights
        tone
        language
        workspace
        responsibilities
        skills
        parallelTasks
        monthlyBudget
        dailyBudget
        costToday
        queueLength
        doneThisMonth
        createdAt
        addressable
        profile {
          key
          title
        }
        blocks {
          key
          title
        }
        allowedPeople {
          id
          name
        }
        brand {
          id
        }
        account {
          ...AccountFields
          runsOutside
        }
        supervisor {
          ...AccountFields
        }
        permissions {
          level
        }
        hold {
          code
          text
        }
        team {
          id
          name
        }
        role {
          id
          name
        }
        model {
          id
          name
        }
        workingHours {
          days
          from
          to
          timeZone
        }
        budget {
          ...BudgetFields
        }
        checklist {
          need
          done
        }
      }
    }
  `,
  [AccountFields, BudgetFields],
)

export type Member = NonNullable<ResultOf<typeof MemberQuery>['member']>

/** The member that the address names. */
export function useMember(requestPolicy?: RequestPolicy) {
  const { memberId = '' } = useParams({ strict: false })
  const [{ data, error }] = useQuery({ query: MemberQuery, variables: { id: memberId }, requestPolicy })
  useBrandOf(data?.member?.brand.id)
  return { member: data?.member, error }
}
