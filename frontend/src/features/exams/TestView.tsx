import { Badge, Group, SimpleGrid, Stack, Text } from '@mantine/core'
import { IconCircleCheckFilled, IconCircleXFilled } from '@tabler/icons-react'
import { t } from 'i18next'
import { Sheet } from '@/features/approvals/Sheet'
import { formatTime } from '@/lib/dates'
import { useMoney } from '@/ui/amounts'
import { Fact, Facts } from '@/ui/Facts'
import { FoldedRow } from '@/ui/FoldedRow'
import { Lines } from '@/ui/Lines'
import { Markdown } from '@/ui/Markdown'
import { Notice } from '@/ui/Notice'
import { Panel } from '@/ui/Page'
import { Rows, RowText } from '@/ui/Rows'
import type { Test } from './examQueries'
import { CaseBadge, Cases, Course } from './parts'
import { outcomeOf } from './TestStanding'

export function TestView({ test }: { test: Test }) {
  const money = useMoney()
  const finished = test.state === 'FINISHED'
  return (
    <>
      <Panel>
        <Stack>
          <SimpleGrid cols={{ md: 2 }} spacing="xl" verticalSpacing="md">
            <div>{finished ? <Result test={test} /> : <Course exam={test} />}</div>
            <Facts>
              <Fact label={t('members.field.model')}>{test.model}</Fact>
              <Fact label={t('exams.grader')}>{test.grader}</Fact>
              <Fact label={t('exams.version')}>{test.handbookVersion}</Fact>
              <Fact label={t('exams.cost')}>{money(test.cost)}</Fact>
              <Fact label={t('exams.started')}>{formatTime(test.createdAt)}</Fact>
            </Facts>
          </SimpleGrid>
          {finished && test.modelChanged && <Notice>{t('exams.modelChanged')}</Notice>}
          {finished && test.handbookChanged && <Notice>{t('exams.handbookChanged')}</Notice>}
        </Stack>
      </Panel>
      <Cases exam={test}>
        <Rows>
          {test.cases.map((each) => (
            <Case key={each.title} test={test} given={each} />
          ))}
        </Rows>
      </Cases>
    </>
  )
}

function Result({ test }: { test: Test }) {
  const { passed, passedCases, total, elementsPercent, casePassPercent, passPercent } = test
  const Mark = passed ? IconCircleCheckFilled : IconCircleXFilled
  return (
    <Stack gap={6}>
      <Group gap={8} role="status">
        <Mark size={24} color={`var(--mantine-color-${passed ? 'green' : 'red'}-text)`} />
        <Text size="xl" fw={600}>
          {outcomeOf(test)}
        </Text>
        {(test.modelChanged || test.handbookChanged) && <Badge color="yellow">{t('exams.outdated')}</Badge>}
      </Group>
      <Text>{t('exams.score', { passedCases, total, elementsPercent })}</Text>
      <Text size="xs" c="dimmed">
        {t('exams.thresholds', { casePassPercent, passPercent })} {test.model === test.grader && t('exams.selfGraded')}
      </Text>
      {!passed && (
        <Text size="xs" c="dimmed">
          {t('exams.failedHint')}
        </Text>
      )}
    </Stack>
  )
}

function Case({ test, given }: { test: Test; given: Test['cases'][number] }) {
  const { title, situation, state, solution, met, missing, violated, remark } = given
  const elements = met.length + missing.length
  const detail = [
    elements > 0 && t('exams.elements', { met: met.length, total: elements }),
    violated.length > 0 && t('exams.noGos', { count: violated.length }),
  ]
  const head = (
    <>
      <RowText title={<span lang="en">{title}</span>} detail={detail.filter(Boolean).join(' · ')} />
      <CaseBadge state={state} exam={test} />
    </>
  )
  const lists = [
    ['violated', violated],
    ['missing', missing],
    ['met', met],
  ] as const
  return (
    <FoldedRow head={head}>
      {(elements > 0 || remark) && (
        <Facts>
          {lists.map(
            ([name, lines]) =>
              lines.length > 0 && (
                <Fact key={name} label={t(`exams.list.${name}`)}>
                  <div lang="en">
                    <Lines lines={lines} />
                  </div>
                </Fact>
              ),
          )}
          {remark && <Fact label={t('exams.remark')}>{remark}</Fact>}
        </Facts>
      )}
      <Group align="flex-start" gap="sm">
        <Sheet quiet title={t('exams.situation')}>
          <div lang="en">
            <Markdown text={situation} />
          </div>
        </Sheet>
        {solution && (
          <Sheet title={t('exams.solution')}>
            <div>
              <Markdown text={solution} />
            </div>
          </Sheet>
        )}
      </Group>
    </FoldedRow>
  )
}
