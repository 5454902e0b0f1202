import { Text, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { useState } from 'react'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { formatTime } from '@/lib/dates'
import { announce } from '@/lib/toast'
import { closeDialog } from '@/ui/dialogs'
import { checkFilled, Form } from '@/ui/Form'
import { Notice } from '@/ui/Notice'
import { Row, Rows, RowText } from '@/ui/Rows'

const PreviewMailImport = graphql(`
  mutation PreviewMailImport($id: ID!, $since: Time!) {
    previewMailImport(id: $id, since: $since) {
      count
      limit
      newest {
        from
        subject
        received
      }
    }
  }
`)
const ImportMail = graphql(`
  mutation ImportMail($id: ID!, $since: Time!) {
    importMail(id: $id, since: $since) {
      id
    }
  }
`)

type Preview = ResultOf<typeof PreviewMailImport>['previewMailImport']

/** Imports only from a day whose preview is on show. */
export function ImportForm({ mailboxId: id }: { mailboxId: string }) {
  const [look] = useAction(PreviewMailImport)
  const [start] = useAction(ImportMail)
  const [seen, setSeen] = useState<{ day: string; preview?: Preview }>()
  const form = useForm({ initialValues: { since: '' }, validate: { since: checkFilled } })
  const preview = seen?.day === form.values.since ? seen.preview : undefined
  const count = preview && preview.count <= preview.limit ? preview.count : 0

  async function submit({ since: day }: typeof form.values) {
    const since = new Date(`${day}T00:00`).toISOString()
    if (!count) return setSeen({ day, preview: (await look({ id, since }, form))?.previewMailImport })
    if (!(await start({ id, since }, form))) return
    closeDialog()
    announce(t('mailboxes.importBegun'))
  }

  return (
    <Form
      form={form}
      onSubmit={submit}
      onCancel={closeDialog}
      submitLabel={count ? t('mailboxes.importCount', { count }) : t('mailboxes.preview')}
    >
      <TextInput
        type="date"
        max="9999-12-31"
        label={t('mailboxes.since')}
        description={t('mailboxes.sinceHint')}
        {...form.getInputProps('since')}
      />
      {preview && <Found preview={preview} />}
    </Form>
  )
}

function Found({ preview: { count, limit, newest } }: { preview: Preview }) {
  if (!count) return <Notice tone="gray">{t('mailboxes.nothingOlder')}</Notice>
  if (count > limit) return <Notice>{t('mailboxes.tooMany', { number: count, limit })}</Notice>
  return (
    <>
      <Notice>{t('mailboxes.importHint')}</Notice>
      <Rows>
        {newest.map(({ from, subject, received }, index) => (
          <Row key={index}>
            <RowText
              title={subject || t('mailboxes.noSubject')}
              detail={[from, formatTime(received)].filter(Boolean).join(' · ')}
            />
          </Row>
        ))}
      </Rows>
      {count > newest.length && <Text c="dimmed">{t('mailboxes.andOlder', { number: count - newest.length })}</Text>}
    </>
  )
}
