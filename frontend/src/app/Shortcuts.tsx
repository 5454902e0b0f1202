import { Group, Kbd, Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { modifierKey } from '@/lib/keys'
import { openDialog } from '@/ui/dialogs'

export function openShortcuts() {
  const shortcuts = [
    [t('shell.keys.palette'), modifierKey(), 'K'],
    [t('tasks.new'), 'C'],
    [t('shell.keys.next'), 'J'],
    [t('shell.keys.previous'), 'K'],
    [t('shell.keys.open'), 'Enter'],
    [t('shell.keys.accept'), 'A'],
    [t('shell.keys.change'), 'E'],
    [t('shell.keys.reply'), 'R'],
    [t('shell.keys.send'), modifierKey(), 'Enter'],
    [t('shell.keys.help'), '?'],
  ]
  openDialog(
    t('shell.keys.title'),
    <Stack gap="xs">
      {shortcuts.map(([label, ...keys]) => (
        <Group key={label} gap={4} wrap="nowrap">
          <Text flex={1}>{label}</Text>
          {keys.map((key) => (
            <Kbd key={key}>{key}</Kbd>
          ))}
        </Group>
      ))}
    </Stack>,
  )
}
