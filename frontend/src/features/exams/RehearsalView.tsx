import { Group, SimpleGrid, Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { Sheet, Values } from '@/features/approvals/Sheet'
import { formatTime } from '@/lib/dates'
import { useMoney } from '@/ui/amounts'
import { Disclosure } from '@/ui/Disclosure'
import { Fact, Facts } from '@/ui/Facts'
import { FoldedRow } from '@/ui/FoldedRow'
import { TextLink } from '@/ui/links'
import { Markdown } from '@/ui/Markdown'
import { Panel } from '@/ui/Page'
import { Rows, RowText } from '@/ui/Rows'
import type { Move, Rehearsal } from './examQueries'
import { CaseBadge, Cases, Course } from './parts'

export function RehearsalView({ rehearsal }: { rehearsal: Rehearsal }) {
  const money = useMoney()
  const { state, total, passedCases, failedCases, inconclusiveCases, instruction, cases } = rehearsal
  return (
    <>
      <Panel>
        <Stack>
          <SimpleGrid cols={{ md: 2 }} spacing="xl" verticalSpacing="md">
            <Stack gap={6}>
              <Course exam={rehearsal} />
              {state === 'FINISHED' && (
                <>
                  <Text size="xl" fw={600} role="status">
                    {t('exams.movesPassed', { passedCases, total })}
                  </Text>
                  <Text>{t('exams.otherMoves', { failedCases, inconclusiveCases })}</Text>
                  <Text size="xs" c="dimmed">
                    {t('exams.movesHint')}
                  </Text>
                </>
              )}
            </Stack>
            <Facts>
              <Fact label={t('members.field.model')}>{rehearsal.model}</Fact>
              <Fact label={t('exams.grader')}>{rehearsal.grader}</Fact>
              <Fact label={t('exams.lessons')}>{t(rehearsal.withLessons ? 'common.yes' : 'common.no')}</Fact>
              <Fact label={t('exams.cost')}>{money(rehearsal.cost)}</Fact>
              <Fact label={t('exams.started')}>{formatTime(rehearsal.createdAt)}</Fact>
            </Facts>
          </SimpleGrid>
          {instruction !== null && (
            <Disclosure label={t('exams.triedInstruction')}>
              <Text style={{ whiteSpace: 'pre-wrap' }}>{instruction || t('exams.noInstruction')}</Text>
            </Disclosure>
          )}
        </Stack>
      </Panel>
      <Cases exam={rehearsal}>
        {cases.length > 0 && (
          <Rows>
            {cases.map((each, index) => (
              <Case key={index} rehearsal={rehearsal} replayed={each} />
            ))}
          </Rows>
        )}
        {cases.length < total && <Text c="dimmed">{t('exams.hidden', { count: total - cases.length })}</Text>}
      </Cases>
    </>
  )
}

function Case({ rehearsal, replayed }: { rehearsal: Rehearsal; replayed: Rehearsal['cases'][number] }) {
  const money = useMoney()
  const { task, decision, objected, objection, before, after, state, remark, cost } = replayed
  const head = (
    <>
      <RowText title={task.title} detail={`${t(`ratings.kind.${decision}`)} · ${money(cost)}`} />
      <CaseBadge state={state} exam={rehearsal} />
    </>
  )
  return (
    <FoldedRow head={head} startsOpen={state === 'FAILED' || rehearsal.total <= 3}>
      {(remark || objection) && (
        <Facts>
          {objection && <Fact label={t('exams.objection')}>{objection}</Fact>}
          {remark && <Fact label={t('exams.remark')}>{remark}</Fact>}
        </Facts>
      )}
      <Group align="flex-start" gap="sm">
        <MoveSheet quiet title={t(objected ? 'exams.objected' : 'exams.approved')} move={before} />
        {after && <MoveSheet title={t('exams.newMove')} move={after} />}
      </Group>
      <TextLink to="/tasks/$taskId" params={{ taskId: task.id }} target="_blank" size="xs" w="fit-content">
        {t('exams.openTask')}
      </TextLink>
    </FoldedRow>
  )
}

const named = ['report', 'send_email', 'ask', 'hand_over', 'take_on'] as const

function MoveSheet({ title, move: { tool, text, fields }, quiet }: { title: string; move: Move; quiet?: boolean }) {
  const name = named.find((known) => known === tool)
  return (
    <Sheet quiet={quiet} title={title} detail={name ? t(`exams.move.${name}`) : tool || t('exams.noCall')}>
      {text ? (
        <div>
          <Markdown text={text} />
        </div>
      ) : (
        <Values fields={fields} />
      )}
    </Sheet>
  )
}
