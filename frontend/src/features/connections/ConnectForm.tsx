import { SegmentedControl, Select, Stack, Text, TextInput } from '@mantine/core'
import { useForm } from '@mantine/form'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { LoginInputs } from '@/features/logins/LoginInputs'
import { graphql } from '@/lib/api/graphql'
import { keysOf } from '@/lib/i18n/texts'
import { useSession } from '@/lib/session'
import { closeDialog } from '@/ui/dialogs'
import { checkFilled, Form } from '@/ui/Form'
import { exactText } from '@/ui/inputs'
import { documentChecks } from './document'
import { DocumentInput } from './DocumentInput'
import { connections } from './texts'
import { blankConnection, useConnect, type ConnectValues } from './useConnect'

const McpCommands = graphql(`
  query McpCommands {
    mcpCommands
  }
`)

const validate = {
  name: checkFilled,
  document: (text: string, values: ConnectValues) => values.kind === 'OPENAPI' && documentChecks.document(text, values),
  documentUrl: (text: string, values: ConnectValues) =>
    values.kind === 'OPENAPI' && documentChecks.documentUrl(text, values),
  baseUrl: (text: string, { kind }: ConnectValues) => kind === 'MANUAL' && checkFilled(text),
  url: (text: string, { kind, command }: ConnectValues) => kind === 'MCP' && !command && checkFilled(text),
}

export function ConnectForm() {
  const navigate = useNavigate()
  const [{ data }] = useQuery({ query: McpCommands, pause: !useSession().me.isOperator })
  const form = useForm<ConnectValues>({ initialValues: blankConnection, validate })
  const connect = useConnect(form)
  const { kind, login, command } = form.values
  const field = form.getInputProps

  async function submit(values: ConnectValues) {
    const connectionId = await connect(values)
    if (!connectionId) return
    closeDialog()
    await navigate({ to: '/settings/connections/$connectionId', params: { connectionId } })
  }

  return (
    <Form form={form} onSubmit={submit} submitLabel={t('connections.connect')} onCancel={closeDialog}>
      <Stack gap={6}>
        <SegmentedControl
          aria-label={t('connections.way')}
          data={keysOf(connections.kind).map((value) => ({ value, label: t(`connections.kind.${value}`) }))}
          value={kind}
          onChange={(chosen) => {
            form.setValues({ kind: chosen, command: '' })
            form.clearErrors()
          }}
        />
        <Text size="xs" c="dimmed">
          {t(`connections.kindHint.${kind}`)}
        </Text>
      </Stack>
      <TextInput
        label={t('common.name')}
        placeholder={t('connections.namePrompt')}
        autoComplete="off"
        data-autofocus
        {...field('name')}
      />
      {kind === 'OPENAPI' && <DocumentInput form={form} />}
      {kind === 'MCP' && !!data?.mcpCommands.length && (
        <Select
          label={t('connections.runs')}
          data={[
            { value: '', label: t('connections.atAddress') },
            ...data.mcpCommands.map((value) => ({ value, label: t('connections.onThisMachine', { command: value }) })),
          ]}
          {...field('command')}
        />
      )}
      {!command && (
        <>
          <TextInput
            label={t('connections.baseUrl')}
            description={t('connections.baseUrlHint')}
            placeholder={
              kind === 'OPENAPI' && login === 'NONE'
                ? t('connections.fromDocument')
                : `https://api.example.org/${kind === 'MCP' ? 'mcp' : 'v1'}`
            }
            inputMode="url"
            {...exactText}
            {...field(kind === 'MCP' ? 'url' : 'baseUrl')}
          />
          <LoginInputs kind={login} field={field} discovers={kind === 'MCP'} />
        </>
      )}
    </Form>
  )
}
