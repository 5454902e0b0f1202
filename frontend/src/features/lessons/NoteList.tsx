import { Badge, Group, Menu, Text, Textarea } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { usePaged } from '@/lib/api/usePaged'
import { announce } from '@/lib/toast'
import { Ago } from '@/ui/Ago'
import { closeDialog, confirmDeletion, openDialog } from '@/ui/dialogs'
import { checkFilled, Form } from '@/ui/Form'
import { TextLink } from '@/ui/links'
import { Section } from '@/ui/Page'
import { Rows, ShowMore } from '@/ui/Rows'
import { Pending } from '@/ui/states'
import { Detail, Entry } from './Entry'

const Notes = graphql(`
  query Notes($memberId: ID!, $after: String) {
    member(id: $memberId) {
      id
      notes(first: 10, after: $after) {
        nodes {
          id
          text
          state
          createdAt
          task {
            id
            title
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`)
const UpdateNote = graphql(`
  mutation UpdateNote($id: ID!, $text: String!) {
    updateNote(id: $id, text: $text) {
      id
    }
  }
`)
const ConfirmNote = graphql(`
  mutation ConfirmNote($id: ID!) {
    confirmNote(id: $id) {
      id
    }
  }
`)
const DeleteNote = graphql(`
  mutation DeleteNote($id: ID!) {
    deleteNote(id: $id)
  }
`)

type Note = NonNullable<ResultOf<typeof Notes>['member']>['notes']['nodes'][number]

export function NoteList({ memberId }: { memberId: string }) {
  const list = usePaged(Notes, { memberId }, (data) => data.member?.notes)
  return (
    <Section title={t('lessons.notes')} hint={t('lessons.notesHint')}>
      {!list.data && <Pending error={list.error} />}
      {list.data?.length === 0 && <Text c="dimmed">{t('lessons.noNotes')}</Text>}
      {!!list.data?.length && (
        <Rows>
          {list.data.map((note) => (
            <NoteRow key={note.id} note={note} />
          ))}
        </Rows>
      )}
      <ShowMore list={list} />
    </Section>
  )
}

function NoteRow({ note }: { note: Note }) {
  const { id, text, state, task, createdAt } = note
  const [confirm, busy] = useAction(ConfirmNote)
  const [remove] = useAction(DeleteNote)
  const waits = state === 'AWAITING_CONFIRMATION'
  const onConfirm = async () => (await confirm({ id })) && announce(t('lessons.confirmed'))
  const menu = (
    <>
      <Menu.Item onClick={() => openDialog(t('lessons.change'), <NoteForm note={note} />, 'lg')}>
        {t('lessons.change')}
      </Menu.Item>
      <Menu.Item c="red" onClick={() => confirmDeletion(text, t('lessons.deleteHint'), () => remove({ id }))}>
        {t('common.delete')}
      </Menu.Item>
    </>
  )
  return (
    <Entry text={text} confirmation={waits && { reason: t('lessons.noteDoubt'), busy, onConfirm }} menu={menu}>
      <Group gap={6}>
        {waits && <Badge color="yellow">{t('lessons.state.AWAITING_CONFIRMATION')}</Badge>}
        {state === 'PRIVATE' && <Badge color="gray">{t('lessons.privateNote')}</Badge>}
        <Detail>
          {task && (
            <>
              <TextLink to="/tasks/$taskId" params={{ taskId: task.id }} inherit c="inherit" underline="always">
                {task.title}
              </TextLink>{' '}
              ·{' '}
            </>
          )}
          <Ago time={createdAt} />
        </Detail>
      </Group>
    </Entry>
  )
}

function NoteForm({ note }: { note: Note }) {
  const [update] = useAction(UpdateNote)
  const form = useForm({ initialValues: { text: note.text }, validate: { text: checkFilled } })

  async function submit({ text }: typeof form.values) {
    if (!(await update({ id: note.id, text }, form))) return
    announce(t('common.saved'))
    closeDialog()
  }

  const submitLabel = note.state === 'AWAITING_CONFIRMATION' ? t('lessons.saveAndConfirm') : undefined
  return (
    <Form form={form} onSubmit={submit} onCancel={closeDialog} submitLabel={submitLabel}>
      <Textarea label={t('lessons.note')} autosize minRows={3} data-autofocus {...form.getInputProps('text')} />
    </Form>
  )
}
