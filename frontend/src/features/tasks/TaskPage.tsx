import { ActionIcon, Center, Group, Stack, Textarea, TextInput, Title } from '@mantine/core'
import { useForm } from '@mantine/form'
import { IconPencil } from '@tabler/icons-react'
import { Navigate, useParams } from '@tanstack/react-router'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { EffectList } from '@/features/approvals/EffectList'
import { ChainTree } from '@/features/chains/ChainTree'
import { UnsentReplies } from '@/features/chats/TaskThread'
import { AppliedKnowledge } from '@/features/lessons/AppliedKnowledge'
import { TaskSources } from '@/features/web/TaskSources'
import { LiveCard, showsResult } from '@/features/work/LiveCard'
import { useAction } from '@/lib/api/useAction'
import { changed } from '@/lib/changed'
import { useBrandOf, useSession } from '@/lib/session'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { Form } from '@/ui/Form'
import { BackLink } from '@/ui/links'
import { Markdown } from '@/ui/Markdown'
import { Page, Panel, Section } from '@/ui/Page'
import { Missing, Pending } from '@/ui/states'
import { CommentForm } from './CommentForm'
import { Conversation } from './Conversation'
import { StatusIcon } from './marks'
import { UpdateTask } from './operations'
import { TaskAttachments } from './TaskAttachments'
import classes from './TaskPage.module.css'
import { TaskProperties } from './TaskProperties'
import { TaskQuery, type Task } from './taskQuery'

export function TaskPage() {
  const { taskId } = useParams({ from: '/shell/tasks/$taskId' })
  const { can } = useSession()
  const [{ data, error }] = useQuery({ query: TaskQuery, variables: { id: taskId } })
  const task = data?.task
  useBrandOf(task?.brand.id)
  if (!task) return data && !error ? <Missing /> : <Pending error={error} />
  if (task.ticket) return <Navigate to="/tickets/$ticketId" params={{ ticketId: task.id }} replace />

  const heading = (
    <Group gap="xs" wrap="nowrap" align="flex-start">
      <Center h={29}>
        <StatusIcon status={task.status} named />
      </Center>
      <Title order={1}>{task.title}</Title>
      {can('TASKS_EDIT') && (
        <ActionIcon
          aria-label={t('tasks.editText')}
          title={t('tasks.editText')}
          onClick={() => openDialog(t('tasks.editText'), <TextForm task={task} />, 680)}
        >
          <IconPencil size={16} />
        </ActionIcon>
      )}
    </Group>
  )
  const back = task.parent ? (
    <BackLink to="/tasks/$taskId" params={{ taskId: task.parent.id }}>
      {task.parent.title}
    </BackLink>
  ) : (
    can('TASKS_VIEW') && <BackLink to="/tasks">{t('tasks.title')}</BackLink>
  )
  return (
    <Page title={task.title} heading={heading} back={back}>
      <div className={classes.columns}>
        <Stack gap="lg" miw={0}>
          {task.chat && <UnsentReplies thread={task.chat} />}
          <LiveCard task={task} />
          {task.effects.some(({ state }) => state !== 'WAITING') && !showsResult(task) && (
            <Section title={t('approvals.done')} hint={t('approvals.doneHint')}>
              <Panel>
                <EffectList effects={task.effects} />
              </Panel>
            </Section>
          )}
          {task.description && (
            <Section title={t('tasks.field.description')}>
              <Markdown text={task.description} />
            </Section>
          )}
          <ChainTree task={task} />
          <TaskAttachments task={task} />
          <TaskSources taskId={task.id} />
          <AppliedKnowledge taskId={task.id} />
          <Conversation task={task}>
            <CommentForm
              taskId={task.id}
              purpose="comment"
              label={t('tasks.comment')}
              placeholder={t('tasks.commentPrompt')}
              submitLabel={t('tasks.sendComment')}
            />
          </Conversation>
        </Stack>
        <TaskProperties task={task} />
      </div>
    </Page>
  )
}

function TextForm({ task }: { task: Task }) {
  const [update] = useAction(UpdateTask)
  const initialValues = { title: task.title, description: task.description ?? '' }
  const form = useForm({ initialValues })

  async function submit(values: typeof initialValues) {
    if (await update({ id: task.id, input: changed(initialValues, values) }, form)) closeDialog()
  }

  return (
    <Form form={form} onSubmit={submit} onCancel={closeDialog}>
      <TextInput label={t('tasks.field.title')} data-autofocus {...form.getInputProps('title')} />
      <Textarea
        label={t('tasks.field.description')}
        placeholder={t('tasks.descriptionPrompt')}
        autosize
        minRows={6}
        maxRows={18}
        {...form.getInputProps('description')}
      />
    </Form>
  )
}
