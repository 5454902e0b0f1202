import { Box, Button, Group, Stack, Text, Title } from '@mantine/core'
import { IconMoodCheck } from '@tabler/icons-react'
import { t } from 'i18next'
import { useLayoutEffect, useRef, type KeyboardEvent } from 'react'
import { AttachmentChips } from '@/features/files/FileChips'
import { useNewTask } from '@/features/tasks/useNewTask'
import { plainKey } from '@/lib/keys'
import { useSession } from '@/lib/session'
import { AccountName, Face } from '@/ui/AccountName'
import { Ago } from '@/ui/Ago'
import { TextLink } from '@/ui/links'
import { Markdown } from '@/ui/Markdown'
import { Page } from '@/ui/Page'
import { ShowMore } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'
import { Answer } from './Answer'
import classes from './DecisionList.module.css'
import { KindBadge } from './KindBadge'
import { Recovery } from './Recovery'
import { Review } from './Review'
import { useDecisions, type Decision } from './useDecisions'

export function DecisionList() {
  const list = useDecisions()
  const newTask = useNewTask()
  const keys = !!list.data?.length && (
    <Text size="xs" c="dimmed" visibleFrom="md">
      {t('decisions.keys')}
    </Text>
  )
  return (
    <Page title={t('decisions.title')} width="narrow" actions={keys}>
      {!list.data && <Pending error={list.error} />}
      {list.data?.length === 0 && (
        <Empty icon={IconMoodCheck} title={t('decisions.empty')} hint={t('decisions.emptyHint')}>
          {newTask && (
            <Button variant="default" onClick={() => newTask()}>
              {t('tasks.new')}
            </Button>
          )}
        </Empty>
      )}
      <Stack>
        {list.data?.map((decision) => (
          <DecisionCard key={decision.id} decision={decision} />
        ))}
      </Stack>
      <ShowMore list={list} />
    </Page>
  )
}

/** A key presses the control that is marked with it. A held key settles nothing, or it would run down the list. */
function pressKey(event: KeyboardEvent<HTMLElement>) {
  const card = event.currentTarget
  if (event.key === 'Escape' && event.target instanceof HTMLTextAreaElement && !event.defaultPrevented) card.focus()
  const key = event.repeat ? undefined : plainKey(event)
  const selectors: Record<string, string | false> = {
    a: '[data-key=a]',
    r: '[data-key=r], textarea',
    Enter: event.target === card && 'h2 a',
  }
  const selector = key && selectors[key]
  const control = selector && card.querySelector<HTMLElement>(selector)
  if (!control) return
  event.preventDefault()
  if (control instanceof HTMLTextAreaElement) control.focus()
  else control.click()
}

/** The card has the member's words without the closing line that addresses the viewer. */
function textOf({ kind, entryId, comment, task: { card } }: Decision) {
  const own = card?.entryId === entryId ? { QUESTION: card.question, REVIEW: card.report, FAILURE: null }[kind] : null
  return own ?? comment.body
}

function focusNeighbour(card: HTMLElement | null) {
  const neighbour = card?.nextElementSibling ?? card?.previousElementSibling
  if (neighbour instanceof HTMLElement) neighbour.focus({ preventScroll: true })
}

function DecisionCard({ decision }: { decision: Decision }) {
  const { kind, task, member, comment, createdAt } = decision
  const editable = useSession().can('TASKS_EDIT')
  const card = useRef<HTMLElement>(null)

  const moveOn = () => focusNeighbour(card.current)

  // A live update can take the card away before the answer to the viewer's own action arrives.
  useLayoutEffect(() => {
    const element = card.current
    return () => {
      if (element?.contains(document.activeElement)) focusNeighbour(element)
    }
  }, [])

  return (
    <article ref={card} className={classes.card} aria-label={task.title} data-row tabIndex={-1} onKeyDown={pressKey}>
      <Group gap="sm" align="flex-start">
        <Face account={member.account} size={38} />
        <Box flex="1 1 13rem" miw={0}>
          <Title order={2}>
            <TextLink to="/tasks/$taskId" params={{ taskId: task.id }} inherit c="inherit">
              {task.title}
            </TextLink>
          </Title>
          <Text size="xs" c="dimmed">
            <AccountName account={member.account} face={false} /> {t(`decisions.why.${kind}`)} ·{' '}
            <Ago time={createdAt} />
          </Text>
        </Box>
        <Box visibleFrom="xs">
          <KindBadge kind={kind} />
        </Box>
      </Group>
      <Markdown text={textOf(decision)} mentions={comment.mentions} />
      <AttachmentChips attachments={task.attachments.filter(({ author }) => author.id === member.account.id)} />
      {!editable && <Text c="dimmed">{t('decisions.cannotSettle')}</Text>}
      {editable && kind === 'QUESTION' && <Answer taskId={task.id} member={member.account} onSettled={moveOn} />}
      {editable && kind === 'REVIEW' && <Review taskId={task.id} onSettled={moveOn} />}
      {editable && kind === 'FAILURE' && <Recovery decision={decision} onSettled={moveOn} />}
    </article>
  )
}
