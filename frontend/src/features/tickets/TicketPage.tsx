import { ActionIcon, Button, Center, Group, Stack, Text, TextInput, Title } from '@mantine/core'
import { useForm } from '@mantine/form'
import { IconPencil } from '@tabler/icons-react'
import { useParams } from '@tanstack/react-router'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { ChainTree } from '@/features/chains/ChainTree'
import { AppliedKnowledge } from '@/features/lessons/AppliedKnowledge'
import { Conversation } from '@/features/tasks/Conversation'
import { SetStatus, UpdateTask } from '@/features/tasks/operations'
import layout from '@/features/tasks/TaskPage.module.css'
import { TaskQuery, type Task } from '@/features/tasks/taskQuery'
import { TaskSources } from '@/features/web/TaskSources'
import { LiveCard } from '@/features/work/LiveCard'
import { useAction } from '@/lib/api/useAction'
import { useBrandOf, useSession } from '@/lib/session'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { Form } from '@/ui/Form'
import { BackLink } from '@/ui/links'
import { Page } from '@/ui/Page'
import { Missing, Pending } from '@/ui/states'
import { Composer } from './Composer'
import { StageIcon } from './marks'
import { TicketProperties } from './TicketProperties'
import { TicketQuery, type Ticket } from './ticketQuery'

export function TicketPage() {
  const variables = { id: useParams({ from: '/shell/tickets/$ticketId' }).ticketId }
  const editable = useSession().can('TASKS_EDIT')
  const [asTask] = useQuery({ query: TaskQuery, variables })
  const [asTicket] = useQuery({ query: TicketQuery, variables })
  const task = asTask.data?.task
  const ticket = asTicket.data?.ticket
  const error = asTicket.error ?? asTask.error
  useBrandOf(task?.brand.id)
  if (!task || !ticket) return ticket === null && !error ? <Missing /> : <Pending error={error} />

  return (
    <Page
      title={`#${ticket.number} ${task.title}`}
      heading={<Heading task={task} ticket={ticket} />}
      back={<BackLink to="/tickets">{t('shell.tickets')}</BackLink>}
      actions={editable && <CloseButton ticket={ticket} />}
    >
      <div className={layout.columns}>
        <Stack gap="lg" miw={0}>
          <LiveCard task={task} />
          <Conversation task={task}>
            <Composer task={task} ticket={ticket} />
          </Conversation>
          <ChainTree task={task} />
          <TaskSources taskId={task.id} />
          <AppliedKnowledge taskId={task.id} />
        </Stack>
        <TicketProperties task={task} ticket={ticket} />
      </div>
    </Page>
  )
}

function Heading({ task, ticket }: { task: Task; ticket: Ticket }) {
  const editable = useSession().can('TASKS_EDIT')
  return (
    <Group gap="xs" wrap="nowrap" align="flex-start" flex="1 1 18rem">
      <Center h={29}>
        <StageIcon stage={ticket.stage} named />
      </Center>
      <Title order={1}>
        <bdi>{task.title}</bdi>{' '}
        <Text span inherit c="dimmed" fw={400} style={{ whiteSpace: 'nowrap' }}>
          #{ticket.number}
        </Text>
      </Title>
      {editable && (
        <ActionIcon
          aria-label={t('tickets.rename')}
          title={t('tickets.rename')}
          onClick={() => openDialog(t('tickets.rename'), <TitleForm task={task} />)}
        >
          <IconPencil size={16} />
        </ActionIcon>
      )}
    </Group>
  )
}

function CloseButton({ ticket: { id, stage } }: { ticket: Ticket }) {
  const [setStatus, busy] = useAction(SetStatus)
  const closed = stage === 'CLOSED'
  return (
    <Button
      variant="default"
      loading={busy}
      // The second half of a double click would undo the first.
      onClick={(event) => event.detail > 1 || setStatus({ id, status: closed ? 'OPEN' : 'DONE' })}
    >
      {t(closed ? 'tickets.reopen' : 'tickets.close')}
    </Button>
  )
}

function TitleForm({ task: { id, title } }: { task: Task }) {
  const [update] = useAction(UpdateTask)
  const form = useForm({ initialValues: { title } })
  return (
    <Form
      form={form}
      onSubmit={async (input) => (await update({ id, input }, form)) && closeDialog()}
      onCancel={closeDialog}
    >
      <TextInput
        label={t('tasks.field.title')}
        description={t('tickets.renameHint')}
        data-autofocus
        {...form.getInputProps('title')}
      />
    </Form>
  )
}
