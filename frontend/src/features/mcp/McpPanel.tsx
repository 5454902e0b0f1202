import { Button, Group, Stack, Text, Textarea } from '@mantine/core'
import { useClipboard } from '@mantine/hooks'
import { IconCheck, IconCopy } from '@tabler/icons-react'
import { t } from 'i18next'
import { useState, type ReactNode } from 'react'
import { CopyField } from '@/features/routines/HookSecret'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { NameForm } from '@/ui/NameForm'
import { Section } from '@/ui/Page'

const CreateMcpToken = graphql(`
  mutation CreateMcpToken($name: String!) {
    createApiToken(name: $name, mcpOnly: true) {
      secret
    }
  }
`)

const address = () => `${location.origin}/mcp`

export function McpPanel() {
  const create = (
    <Button variant="default" onClick={() => openDialog(t('mcp.newToken'), <McpTokenForm />, 640)}>
      {t('mcp.newToken')}
    </Button>
  )
  return (
    <Section title={t('mcp.title')} hint={t('mcp.hint')} action={create}>
      <CopyField label={t('mcp.address')} value={address()} />
      <Configuration token="TOKEN" />
    </Section>
  )
}

function McpTokenForm() {
  const [create] = useAction(CreateMcpToken)
  const [secret, setSecret] = useState<string>()
  if (!secret)
    return (
      <NameForm
        hint={t('settings.tokenNameHint')}
        submitLabel={t('settings.createToken')}
        onSubmit={async (name, form) => setSecret((await create({ name }, form))?.createApiToken.secret)}
      />
    )
  return (
    <Stack>
      <Text>{t('mcp.shownOnce')}</Text>
      <Configuration token={secret} main>
        <Button variant="default" onClick={closeDialog}>
          {t('common.done')}
        </Button>
      </Configuration>
    </Stack>
  )
}

function Configuration({ token, main, children }: { token: string; main?: boolean; children?: ReactNode }) {
  const clipboard = useClipboard()
  const tenure = { type: 'http', url: address(), headers: { Authorization: `Bearer ${token}` } }
  const text = JSON.stringify({ mcpServers: { tenure } }, null, 2)
  return (
    <>
      <Textarea
        label={t('mcp.configuration')}
        value={text}
        readOnly
        autosize
        autoFocus={main}
        variant="filled"
        styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)' } }}
        onFocus={(event) => event.currentTarget.select()}
        error={clipboard.error && t('common.copyByHand')}
      />
      <Group justify="flex-end" gap="xs">
        {children}
        <Button
          variant={main ? 'filled' : 'default'}
          leftSection={clipboard.copied ? <IconCheck size={16} /> : <IconCopy size={16} />}
          onClick={() => clipboard.copy(text)}
        >
          {t(clipboard.copied ? 'common.copied' : 'mcp.copy')}
        </Button>
      </Group>
    </>
  )
}
