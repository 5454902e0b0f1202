import { useQuery } from 'urql'
import { ValueFields } from '@/features/approvals/effectFields'
import { graphql, type ResultOf } from '@/lib/api/graphql'

export const HiringTests = graphql(`
  query HiringTests($memberId: ID!) {
    member(id: $memberId) {
      id
      profile {
        key
        caseCount
      }
      hiringTests {
        id
        state
        reason
        passed
        model
        grader
        handbookVersion
        modelChanged
        handbookChanged
        total
        assessed
        passedCases
        elementsPercent
        casePassPercent
        passPercent
        cost
        createdAt
        cases {
          title
          situation
          state
          solution
          met
          missing
          violated
          remark
        }
      }
    }
  }
`)

const MoveFields = graphql(
  `
    fragment MoveFields on Move {
      tool
      text
      fields {
        ...ValueFields
      }
    }
  `,
  [ValueFields],
)

const Rehearsals = graphql(
  `
    query Rehearsals($memberId: ID!) {
      member(id: $memberId) {
        id
        rehearsals {
          id
          state
          reason
          model
          grader
          instruction
          withLessons
          total
          assessed
          passedCases
          failedCases
          inconclusiveCases
          cost
          createdAt
          cases {
            decision
            objected
            objection
            state
            remark
            cost
            task {
              id
              title
            }
            before {
              ...MoveFields
            }
            after {
              ...MoveFields
            }
          }
        }
      }
    }
  `,
  [MoveFields],
)

export type Test = NonNullable<ResultOf<typeof HiringTests>['member']>['hiringTests'][number]
export type Rehearsal = NonNullable<ResultOf<typeof Rehearsals>['member']>['rehearsals'][number]
export type Move = ResultOf<typeof MoveFields>
export type Exam = Test | Rehearsal

export function useRehearsals(memberId: string) {
  const [{ data, error }] = useQuery({ query: Rehearsals, variables: { memberId } })
  return { rehearsals: data?.member?.rehearsals, error }
}
