import { Badge, Stack } from '@mantine/core'
import { IconLifebuoy, IconSearch } from '@tabler/icons-react'
import { t } from 'i18next'
import { TaskState } from '@/features/tasks/marks'
import { AccountName } from '@/ui/AccountName'
import { ButtonLink } from '@/ui/links'
import { LinkRow, RowFacts, Rows, RowText, ShowMore } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'
import { DeskSteps } from './DeskSteps'
import { StageIcon, StageTime } from './marks'
import type { TicketSearch } from './search'
import { useTickets, type ListedTicket, type Stage } from './useTickets'

export function TicketList({ search, stage }: { search: TicketSearch; stage: Stage }) {
  const list = useTickets(search, stage)
  const { tab, q, who, category, from } = search
  if (!list.data) return <Pending error={list.error} />
  if (list.data.length)
    return (
      <Stack gap="xs">
        <Rows>
          {list.data.map((ticket) => (
            <TicketRow key={ticket.id} ticket={ticket} />
          ))}
        </Rows>
        <ShowMore list={list} />
      </Stack>
    )
  if (q || who || category || from)
    return (
      <Empty icon={IconSearch} title={t('tickets.noMatch')} hint={t('tickets.noMatchHint')}>
        <ButtonLink to="/tickets" search={{ tab }} variant="default">
          {t('tickets.clear')}
        </ButtonLink>
      </Empty>
    )
  return (
    <Stack gap={0} w="100%" maw="36rem" mx="auto">
      <Empty icon={IconLifebuoy} title={t(`tickets.empty.${stage}`)} hint={t('tickets.emptyHint')} />
      <DeskSteps />
    </Stack>
  )
}

function TicketRow({ ticket }: { ticket: ListedTicket }) {
  const { id, number, stage, name, category, task } = ticket
  const detail = (
    <>
      #{number} · <bdi>{name}</bdi> · {!category.general && `${category.name} · `}
      <StageTime ticket={ticket} />
    </>
  )
  return (
    <LinkRow to="/tickets/$ticketId" params={{ ticketId: id }}>
      <StageIcon stage={stage} />
      <RowText title={task.title} detail={detail} />
      <RowFacts>
        <TaskState task={task} />
        {stage !== 'CLOSED' && task.priority !== 'NORMAL' && (
          <Badge color={task.priority === 'URGENT' ? 'red' : 'gray'} title={t('tasks.field.priority')}>
            {t(`tasks.priority.${task.priority}`)}
          </Badge>
        )}
        {task.assignee ? <AccountName account={task.assignee} /> : t('tickets.who.nobody')}
      </RowFacts>
    </LinkRow>
  )
}
