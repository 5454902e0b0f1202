import { Input, Select, SimpleGrid, Switch, Text, Textarea, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { randomId } from '@mantine/hooks'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { useState } from 'react'
import { AttachButton, UploadChips } from '@/features/files/FileChips'
import { useUploads } from '@/features/files/useUploads'
import { ColleaguePicker } from '@/features/people/ColleaguePicker'
import { useColleagues } from '@/features/people/useColleagues'
import { graphql, type Priority, type TaskType } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { keepDraft, readDraft } from '@/lib/draft'
import { useSession } from '@/lib/session'
import { closeDialog } from '@/ui/dialogs'
import { Disclosure } from '@/ui/Disclosure'
import { Form } from '@/ui/Form'
import { Notice } from '@/ui/Notice'
import { priorityOptions, typeOptions } from './choices'
import { checkCustomer, CustomerFields, noCustomer, toCustomer } from './Customer'
import { Watchers } from './Watchers'

const CreateTask = graphql(`
  mutation CreateTask($input: CreateTaskInput!) {
    createTask(input: $input) {
      id
    }
  }
`)

interface NewTaskProps {
  assigneeId?: string
  /** Makes it a subtask, which takes its privacy from there. */
  parent?: { id: string; title: string }
}

export function NewTaskForm({ assigneeId, parent }: NewTaskProps) {
  const { brand, viewer, can } = useSession()
  const navigate = useNavigate()
  const colleagues = useColleagues()
  const uploads = useUploads()
  const [create] = useAction(CreateTask)
  // Sending again after a lost answer finds the first task instead of making a second.
  const [idempotencyKey] = useState(() => randomId(`${Date.now()}-`))
  const draft = parent ? `subtask:${parent.id}:` : ''
  const keepTexts = ({ title = '', description = '' }) => {
    keepDraft(`${draft}title`, title)
    keepDraft(`${draft}description`, description)
  }
  const form = useForm({
    initialValues: {
      title: readDraft(`${draft}title`),
      description: readDraft(`${draft}description`),
      assigneeId: assigneeId ?? null,
      type: 'GENERAL' as TaskType,
      priority: 'NORMAL' as Priority,
      dueDate: '',
      private: false,
      watcherIds: [] as string[],
      ...noCustomer,
    },
    validate: checkCustomer,
    onValuesChange: keepTexts,
  })

  async function submit({ customerName, customer, ...values }: typeof form.values) {
    const input = {
      ...values,
      customer: toCustomer({ customerName, customer }),
      dueDate: values.dueDate || null,
      brandId: brand.id,
      parentId: parent?.id,
      attachmentIds: uploads.ids,
      idempotencyKey,
    }
    const created = await create({ input }, form)
    if (!created) return
    keepTexts({})
    closeDialog()
    if (!parent) await navigate({ to: '/tasks/$taskId', params: { taskId: created.createTask.id } })
  }

  function cancel() {
    keepTexts({})
    closeDialog()
  }

  const { watcherIds } = form.values
  const assignee = colleagues.find(form.values.assigneeId)
  return (
    <div {...uploads.dropZone}>
      <Form
        form={form}
        onSubmit={submit}
        submitLabel={t('tasks.create')}
        onCancel={cancel}
        waiting={uploads.busy}
        aside={<AttachButton onChoose={uploads.add} />}
      >
        {parent && <Text c="dimmed">{t('chains.subtaskHint', { title: parent.title })}</Text>}
        <TextInput
          label={t('tasks.field.title')}
          placeholder={t('tasks.titlePrompt')}
          autoComplete="off"
          autoFocus
          data-autofocus
          {...form.getInputProps('title')}
        />
        <Textarea
          label={t('tasks.field.description')}
          placeholder={t('tasks.descriptionPrompt')}
          autosize
          minRows={4}
          maxRows={12}
          {...form.getInputProps('description')}
        />
        <SimpleGrid cols={2}>
          <ColleaguePicker
            label={t('tasks.field.assignee')}
            placeholder={t('tasks.unassigned')}
            optional
            colleagues={colleagues.addressable}
            chosen={assignee?.account}
            onChoose={(id) => form.setFieldValue('assigneeId', id)}
            data-path="assigneeId"
            error={form.errors.assigneeId}
          />
          <TextInput type="date" max="9999-12-31" label={t('tasks.field.dueDate')} {...form.getInputProps('dueDate')} />
          <Select label={t('tasks.field.type')} data={typeOptions()} {...form.getInputProps('type')} />
          <Select label={t('tasks.field.priority')} data={priorityOptions()} {...form.getInputProps('priority')} />
        </SimpleGrid>
        {assignee?.member?.hold && (
          <Notice>
            {t('tasks.notWorking', { name: assignee.account.name })} {assignee.member.hold.text}
          </Notice>
        )}
        <SimpleGrid cols={{ xs: 2 }}>
          <Input.Wrapper label={t('tasks.field.watchers')} labelElement="div">
            <Watchers
              watchers={watcherIds.flatMap((id) => colleagues.find(id)?.account ?? [])}
              candidates={colleagues.addressable.filter(({ account }) => account.id !== viewer.id)}
              onChange={(id, watching) =>
                form.setFieldValue(
                  'watcherIds',
                  watching ? [...watcherIds, id] : watcherIds.filter((other) => other !== id),
                )
              }
            />
          </Input.Wrapper>
          {!parent && (
            <Switch
              mt={{ xs: 26 }}
              label={t('tasks.field.private')}
              description={t(
                colleagues.find(form.values.assigneeId)?.account.runsOutside ? 'tasks.leavesHint' : 'tasks.privateHint',
              )}
              {...form.getInputProps('private', { type: 'checkbox' })}
            />
          )}
        </SimpleGrid>
        {can('TEAM_ASSIGN') && (
          <Disclosure label={t('tasks.field.customer')}>
            <SimpleGrid cols={{ xs: 2 }}>
              <CustomerFields form={form} />
            </SimpleGrid>
          </Disclosure>
        )}
        <UploadChips uploads={uploads} />
      </Form>
    </div>
  )
}
