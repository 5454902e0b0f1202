import { Badge, Group, Stack, Text } from '@mantine/core'
import { IconCompass, IconLock } from '@tabler/icons-react'
import { t } from 'i18next'
import { useId, type ReactNode } from 'react'

/** Says of some fields whether a model is merely told them, or Tenure enforces them. */
export function Force({ kind, children }: { kind: 'guidance' | 'enforced'; children: ReactNode }) {
  const id = useId()
  const Picture = kind === 'enforced' ? IconLock : IconCompass
  return (
    <Stack gap="sm" role="group" aria-labelledby={id}>
      <Group gap="0.25rem 0.5rem">
        <Badge id={id} color={kind === 'enforced' ? 'green' : 'gray'} leftSection={<Picture size={13} />}>
          {t(`instructions.force.${kind}`)}
        </Badge>
        <Text size="xs" c="dimmed">
          {t(`instructions.forceHint.${kind}`)}
        </Text>
      </Group>
      {children}
    </Stack>
  )
}
