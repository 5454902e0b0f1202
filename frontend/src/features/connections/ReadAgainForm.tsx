import { Text } from '@mantine/core'
import { useForm } from '@mantine/form'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'
import { closeDialog } from '@/ui/dialogs'
import { Form } from '@/ui/Form'
import type { Connection } from './connectionQueries'
import { blankDocument, documentChecks, documentInput, type DocumentValues } from './document'
import { DocumentInput } from './DocumentInput'

const RefreshConnection = graphql(`
  mutation RefreshConnection($id: ID!, $document: String) {
    refreshIntegration(id: $id, document: $document) {
      id
    }
  }
`)

export function ReadAgainForm({ connection: { id, kind, documentUrl } }: { connection: Connection }) {
  const [refresh] = useAction(RefreshConnection)
  const byDocument = kind === 'OPENAPI'
  const form = useForm<DocumentValues>({
    initialValues: documentUrl ? { ...blankDocument, source: 'address', documentUrl } : blankDocument,
    validate: byDocument ? documentChecks : undefined,
  })

  async function submit(values: DocumentValues) {
    if (!(await refresh({ id, document: documentInput(values).document || null }, form))) return
    closeDialog()
    announce(t('connections.wasRead'))
  }

  return (
    <Form form={form} onSubmit={submit} submitLabel={t('connections.read')} onCancel={closeDialog}>
      <Text>{t('connections.readAgainHint')}</Text>
      {byDocument && <DocumentInput form={form} address={documentUrl ? 'saved' : 'none'} />}
    </Form>
  )
}
