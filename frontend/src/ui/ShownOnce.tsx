import { Button, Group, Stack, Text, TextInput } from '@mantine/core'
import { useClipboard } from '@mantine/hooks'
import { IconCheck, IconCopy } from '@tabler/icons-react'
import { t } from 'i18next'
import { closeDialog } from './dialogs'

/** The content of a dialog with a secret that cannot be read again. */
export function ShownOnce({ label, secret, hint }: { label: string; secret: string; hint: string }) {
  const clipboard = useClipboard()
  return (
    <Stack>
      <Text>{hint}</Text>
      <TextInput
        label={label}
        value={secret}
        readOnly
        autoFocus
        onFocus={(event) => event.currentTarget.select()}
        error={clipboard.error && t('common.copyByHand')}
      />
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={closeDialog}>
          {t('common.done')}
        </Button>
        <Button
          leftSection={clipboard.copied ? <IconCheck size={16} /> : <IconCopy size={16} />}
          onClick={() => clipboard.copy(secret)}
        >
          {t(clipboard.copied ? 'common.copied' : 'common.copy')}
        </Button>
      </Group>
    </Stack>
  )
}
