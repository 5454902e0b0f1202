import { ActionIcon, Button, Code, Group, Stack, Text, TextInput } from '@mantine/core'
import { useClipboard } from '@mantine/hooks'
import { IconCheck, IconCopy } from '@tabler/icons-react'
import { t } from 'i18next'
import { LocalLinks } from '@/features/system/LocalLinks'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { closeDialog, openDialog } from '@/ui/dialogs'
import { Disclosure } from '@/ui/Disclosure'
import { exampleRequest, type Signing } from './exampleRequest'

export const SecretFields = graphql(`
  fragment SecretFields on SavedRoutine {
    secret
    secretUrl
    routine {
      id
      url
      onWebhook {
        proof
        header
        prefix
        encoding
      }
    }
  }
`)

export function showSecret({ secret, secretUrl, routine }: ResultOf<typeof SecretFields>) {
  const url = secretUrl ?? routine.url ?? ''
  openDialog(
    t('routines.handOver'),
    <Stack>
      <Text>{t('routines.handOverHint')}</Text>
      <LocalLinks address={url} use="hook" />
      <CopyField label={t('routines.address')} value={url} />
      {secret && <CopyField label={t('webhooks.secret')} value={secret} />}
      {routine.onWebhook && <Example signing={routine.onWebhook} url={url} secret={secret ?? ''} />}
      <Group justify="flex-end">
        <Button onClick={closeDialog}>{t('common.done')}</Button>
      </Group>
    </Stack>,
    640,
  )
}

export function CopyField({ label, value, bare }: { label: string; value: string; bare?: boolean }) {
  const clipboard = useClipboard()
  return (
    <TextInput
      {...(bare ? { 'aria-label': label } : { label })}
      value={value}
      readOnly
      variant="filled"
      onFocus={(event) => event.currentTarget.select()}
      error={clipboard.error && t('common.copyByHand')}
      rightSection={
        <ActionIcon
          aria-label={t(clipboard.copied ? 'common.copied' : 'common.copy')}
          onClick={() => clipboard.copy(value)}
        >
          {clipboard.copied ? <IconCheck size={16} /> : <IconCopy size={16} />}
        </ActionIcon>
      }
    />
  )
}

export function Example({ signing, url, secret }: { signing: Signing; url: string; secret: string }) {
  return (
    <Disclosure label={t('routines.example')}>
      <Text size="xs" c="dimmed" mb={6}>
        {t('routines.exampleHint')}
      </Text>
      <Code block style={{ whiteSpace: 'pre-wrap' }}>
        {exampleRequest(signing, url, secret)}
      </Code>
    </Disclosure>
  )
}
