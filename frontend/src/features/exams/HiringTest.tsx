import { Button, Text } from '@mantine/core'
import { IconClipboardCheck } from '@tabler/icons-react'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { formatTime } from '@/lib/dates'
import { Panel, Section } from '@/ui/Page'
import { Empty, Pending } from '@/ui/states'
import { HiringTests } from './examQueries'
import { History } from './parts'
import { outcomeOf } from './TestStanding'
import { TestView } from './TestView'

const StartHiringTest = graphql(`
  mutation StartHiringTest($memberId: ID!) {
    startHiringTest(memberId: $memberId) {
      id
    }
  }
`)

export function HiringTest({ memberId, name, starts }: { memberId: string; name: string; starts: boolean }) {
  const [{ data, error }] = useQuery({ query: HiringTests, variables: { memberId } })
  const [start, starting] = useAction(StartHiringTest)
  if (!data?.member) return <Pending error={error} />

  const { profile, hiringTests: tests } = data.member
  if (!profile)
    return (
      <Section title={t('exams.test')}>
        <Panel>
          <Text c="dimmed">{t('exams.noProfile', { name })}</Text>
        </Panel>
      </Section>
    )

  const taken = tests.length > 0
  const button = starts && tests[0]?.state !== 'RUNNING' && (
    <Button variant={taken ? 'default' : 'filled'} loading={starting} onClick={() => start({ memberId })}>
      {t(taken ? 'exams.testAgain' : 'exams.startTest')}
    </Button>
  )
  return (
    <Section title={t('exams.test')} hint={t('exams.testHint')} action={taken && button}>
      {!taken && (
        <Empty
          icon={IconClipboardCheck}
          title={t('exams.untested', { name })}
          hint={t('exams.untestedHint', { name, count: profile.caseCount })}
        >
          {button}
        </Empty>
      )}
      <History
        exams={tests}
        show={(test) => <TestView test={test} />}
        label={(test) => `${formatTime(test.createdAt)} · ${test.model} · ${outcomeOf(test)}`}
      />
    </Section>
  )
}
