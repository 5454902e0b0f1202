import { Button, Group, Textarea } from '@mantine/core'
import { useClipboard } from '@mantine/hooks'
import { IconCheck, IconCopy } from '@tabler/icons-react'
import { t } from 'i18next'

export function Copyable({ label, value, long }: { label: string; value: string; long?: boolean }) {
  const clipboard = useClipboard()
  return (
    <Group gap="xs" align="flex-start" justify="flex-end">
      <Textarea
        aria-label={label}
        value={value}
        readOnly
        autosize
        maxRows={long ? 5 : 3}
        flex="1 1 16rem"
        styles={{ input: { fontFamily: 'var(--mantine-font-family-monospace)', fontSize: '0.8125rem' } }}
        onFocus={(event) => event.currentTarget.select()}
        error={clipboard.error && t('common.copyByHand')}
      />
      <Button
        variant="default"
        leftSection={clipboard.copied ? <IconCheck size={16} /> : <IconCopy size={16} />}
        onClick={() => clipboard.copy(value)}
      >
        {t(clipboard.copied ? 'common.copied' : 'common.copy')}
      </Button>
    </Group>
  )
}
