import { Badge, Button, Group, Progress, Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import type { ReactNode } from 'react'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { Disclosure } from '@/ui/Disclosure'
import { Notice } from '@/ui/Notice'
import type { Exam, Test } from './examQueries'

const StopExam = graphql(`
  mutation StopExam($id: ID!) {
    stopExam(id: $id)
  }
`)

/** How far a running exam has come, or why it ended early. */
export function Course({ exam: { id, state, reason, assessed, total } }: { exam: Exam }) {
  const { can } = useSession()
  const [stop, stopping] = useAction(StopExam)
  if (state === 'FINISHED') return null
  if (state === 'ABORTED')
    return (
      <Notice>
        {t('exams.aborted', { assessed, total })} {reason}
      </Notice>
    )
  return (
    <Stack gap={8}>
      <Group justify="space-between" gap="xs">
        <Text fw={500} role="status">
          {t('exams.running', { assessed, total })}
        </Text>
        {can('TEAM_MANAGE') && (
          <Button variant="default" size="xs" loading={stopping} onClick={() => stop({ id })}>
            {t('exams.stop')}
          </Button>
        )}
      </Group>
      <Progress size={5} value={Math.max(1, Math.round((assessed / total) * 100))} aria-label={t('exams.progress')} />
      <Text size="xs" c={reason ? 'yellow' : 'dimmed'}>
        {reason ?? t('exams.background')}
      </Text>
    </Stack>
  )
}

const tones = { OPEN: 'gray', ANSWERED: 'blue', PASSED: 'green', FAILED: 'red', INCONCLUSIVE: 'yellow' }

export function CaseBadge({ state, exam }: { state: Test['cases'][number]['state']; exam: Exam }) {
  const dropped = exam.state === 'ABORTED' && (state === 'OPEN' || state === 'ANSWERED')
  return (
    <Badge color={dropped ? 'gray' : tones[state]} flex="none">
      {dropped ? t('exams.notAssessed') : t(`exams.case.${state}`)}
    </Badge>
  )
}

interface HistoryProps<Kind> {
  /** Newest first. */
  exams: Kind[]
  show: (exam: Kind) => ReactNode
  label: (exam: Kind) => string
}

/** The latest exam, and beneath one that is running or was aborted, the last that finished. The rest are folded. */
export function History<Kind extends Exam>({ exams, show, label }: HistoryProps<Kind>) {
  const finished = exams.find(({ state }) => state === 'FINISHED')
  const shown = exams.filter((exam) => exam === exams[0] || exam === finished)
  const earlier = exams.filter((exam) => !shown.includes(exam))
  return (
    <>
      {shown.map((exam) => (
        <Stack key={exam.id} gap="sm">
          {exam !== exams[0] && (
            <Text fw={500} c="dimmed" mt="sm">
              {t('exams.lastFinished')}
            </Text>
          )}
          {show(exam)}
        </Stack>
      ))}
      {earlier.length > 0 && (
        <Disclosure lazy label={t('exams.earlier', { count: earlier.length })}>
          {earlier.map((exam) => (
            <Disclosure key={exam.id} lazy label={label(exam)}>
              {show(exam)}
            </Disclosure>
          ))}
        </Disclosure>
      )}
    </>
  )
}

/** A finished exam lists its cases. Any other folds them, so that they push no result out of sight. */
export function Cases({ exam, children }: { exam: Exam; children: ReactNode }) {
  if (exam.state === 'FINISHED') return children
  if (!exam.assessed) return null
  return (
    <Disclosure lazy label={t('exams.showCases')}>
      {children}
    </Disclosure>
  )
}
