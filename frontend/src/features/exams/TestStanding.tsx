import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { TextLink } from '@/ui/links'
import type { Test } from './examQueries'

const TestOutcomes = graphql(`
  query TestOutcomes($memberId: ID!) {
    member(id: $memberId) {
      id
      hiringTests {
        id
        state
        passed
        modelChanged
        handbookChanged
      }
    }
  }
`)

export const outcomeOf = ({ state, passed }: Pick<Test, 'state' | 'passed'>) =>
  t(`exams.outcome.${state !== 'FINISHED' ? state : passed ? 'PASSED' : 'FAILED'}`)

/** How the last finished hiring test went, in a word or two. */
export function TestStanding({ memberId }: { memberId: string }) {
  const [{ data }] = useQuery({ query: TestOutcomes, variables: { memberId } })
  const tests = data?.member?.hiringTests
  if (!tests) return null
  const test = tests.find(({ state }) => state === 'FINISHED') ?? tests[0]
  const outdated = test?.state === 'FINISHED' && (test.modelChanged || test.handbookChanged)
  return (
    <TextLink to="/team/$memberId" params={{ memberId }} search={{ tab: 'tests' }}>
      {test ? outcomeOf(test) : t('exams.notTaken')}
      {outdated && ` · ${t('exams.outdated')}`}
    </TextLink>
  )
}
