import { Box, Group, Loader, Stack, Text } from '@mantine/core'
import { Link } from '@tanstack/react-router'
import { t } from 'i18next'
import { useEffect } from 'react'
import { Deeds } from '@/features/approvals/EffectList'
import { BrakeReply } from '@/features/chains/BrakeReply'
import { Consultations } from '@/features/chains/Consultations'
import { Answer } from '@/features/decisions/Answer'
import { Review } from '@/features/decisions/Review'
import { AttachmentChips } from '@/features/files/FileChips'
import { Remedy } from '@/features/members/HoldNotice'
import { ResultRating } from '@/features/ratings/ResultRating'
import { LastChecked } from '@/features/tasks/Checked'
import type { Task } from '@/features/tasks/taskQuery'
import { refresh } from '@/lib/api/client'
import { graphql } from '@/lib/api/graphql'
import { useLive } from '@/lib/api/useLive'
import { useSession } from '@/lib/session'
import { AccountName, Face } from '@/ui/AccountName'
import { Ago } from '@/ui/Ago'
import { useMoney } from '@/ui/amounts'
import { Disclosure } from '@/ui/Disclosure'
import { Markdown } from '@/ui/Markdown'
import { CardFields, type Card } from './cardFields'
import { RequeueButton, StopButton } from './EntryActions'
import { toneOf, waitOf } from './StateBadge'
import { StepLine, Steps } from './Steps'
import { WaitingStep } from './WaitingStep'
import classes from './work.module.css'

const CardChanges = graphql(
  `
    subscription TaskCard($taskId: ID!) {
      taskCard(taskId: $taskId) {
        ...CardFields
      }
    }
  `,
  [CardFields],
)

/** The card then holds the report, with what was done beside it. */
export const showsResult = (task: Task, card: Card | null = task.card) =>
  card?.state === 'DONE' && task.status === 'IN_REVIEW'

/** Who works on a task and how that stands, with whatever the viewer can do about it. */
export function LiveCard({ task }: { task: Task }) {
  const { can } = useSession()
  const live = useLive(CardChanges, { taskId: task.id })
  const card = live ? live.taskCard : task.card

  // The rest of the page keeps pace with the card, instead of waiting for the brand's slower signal.
  const liveState = live?.taskCard?.state
  useEffect(() => refresh(), [liveState])

  if (!card) return null
  const { state, question, report, lastStep, member, waitingEffect } = card
  const result = state === 'DONE' && task.card?.entryId === card.entryId && task.card
  return (
    <section aria-label={t('work.card')} className={classes.card} tabIndex={-1} data-keeps-focus>
      <Headline card={card} />
      {state === 'WORKING' && lastStep && (
        <Group gap={8} wrap="nowrap">
          <StepLine step={lastStep} />
        </Group>
      )}
      {state === 'WAITING_FOR_REPLY' && card.reasonCode !== 'BRAKE' && question && (
        <Stack gap="sm">
          <Markdown text={question} />
          {can('TASKS_EDIT') && <Answer taskId={task.id} member={member.account} />}
        </Stack>
      )}
      {card.reasonCode === 'BRAKE' && can('TASKS_EDIT') && <BrakeReply taskId={task.id} />}
      {waitingEffect && (
        <div>
          <WaitingStep key={waitingEffect.id} taskId={task.id} effect={waitingEffect} />
        </div>
      )}
      {showsResult(task, card) && report && (
        <Stack gap="sm">
          <Markdown text={report} />
          <AttachmentChips attachments={task.attachments.filter(({ author }) => author.id === member.account.id)} />
          <LastChecked taskId={task.id} accountId={member.account.id} />
          <Deeds effects={task.effects} />
          {can('TASKS_EDIT') && <Review taskId={task.id} />}
        </Stack>
      )}
      {result && report && task.status === 'DONE' && (
        <div>
          <Markdown text={report} />
        </div>
      )}
      {result && <ResultRating key={card.entryId} entryId={card.entryId} name={member.account.name} result={result} />}
      <Consultations consultations={task.card?.consultations ?? []} />
      {lastStep && (
        <Disclosure lazy label={t('work.showSteps')}>
          <Steps entryId={card.entryId} />
        </Disclosure>
      )}
    </section>
  )
}

function Headline({ card }: { card: Card }) {
  const { can } = useSession()
  const money = useMoney()
  const { entryId, state, member, reason, reasonCode, costIsSelfReported: selfReported } = card
  const situation =
    reasonCode === 'APPROVED' || reasonCode === 'OUTCOME_UNKNOWN' ? reasonCode : (waitOf(reasonCode) ?? state)
  const name = (
    <b>
      <AccountName account={member.account} face={false} />
    </b>
  )
  return (
    <Group gap="sm" align="flex-start" style={{ '--wash': `var(--mantine-color-${toneOf(state, reasonCode)}-light)` }}>
      <Face account={member.account} size={38} />
      <Box flex="1 1 13rem" miw={0}>
        <div role="status">
          {can('TEAM_VIEW') ? (
            <Link to="/team/$memberId" params={{ memberId: member.id }} className={classes.name}>
              {name}
            </Link>
          ) : (
            name
          )}{' '}
          {t(`work.headline.${situation}`)}
          {state === 'WORKING' && (
            <Loader type="dots" size={16} color="blue" display="inline-flex" ml={8} aria-hidden />
          )}
        </div>
        <Text size="xs" c="dimmed">
          <Ago time={card.since} /> · {t(selfReported ? 'work.ownCost' : 'work.cost', { amount: money(card.cost) })} ·{' '}
          <span style={{ whiteSpace: 'nowrap' }}>
            {t(selfReported ? 'work.stepCount' : 'work.calls', { count: card.modelCalls })}
          </span>
        </Text>
        {reason && <Text mt={6}>{reason}</Text>}
      </Box>
      <Group gap="xs" mt={4}>
        {reasonCode && <Remedy code={reasonCode} memberId={member.id} />}
        {card.canStop && <StopButton entryId={entryId} />}
        {card.canRequeue && <RequeueButton entryId={entryId} />}
      </Group>
    </Group>
  )
}
