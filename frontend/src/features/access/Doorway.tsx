import { Anchor, Group, Paper, Stack, Text, Title } from '@mantine/core'
import { useDocumentTitle } from '@mantine/hooks'
import type { ReactNode } from 'react'
import { currentLanguage, languages, setLanguage } from '@/lib/i18n/language'

/** The frame of the pages that need no sign-in. */
export function Doorway({ title, hint, children }: { title: string; hint?: string; children?: ReactNode }) {
  useDocumentTitle(title)
  return (
    <Stack
      component="main"
      align="center"
      justify="center"
      gap="lg"
      p="md"
      mih="calc(100dvh - var(--banner))"
      bg="var(--canvas)"
    >
      <img src="/icon.svg" alt="" width={44} height={44} />
      <Stack gap={6} ta="center" maw={400}>
        <Title order={1}>{title}</Title>
        {hint && <Text c="dimmed">{hint}</Text>}
      </Stack>
      {children && (
        <Paper w="100%" maw={400} p="lg" radius="lg" shadow="xs" bd="1px solid var(--line)">
          <Stack>{children}</Stack>
        </Paper>
      )}
      <Group>
        {languages
          .filter(({ value }) => value !== currentLanguage())
          .map(({ value, label }) => (
            <Anchor
              key={value}
              component="button"
              c="dimmed"
              lang={value.toLowerCase()}
              onClick={() => setLanguage(value)}
            >
              {label}
            </Anchor>
          ))}
      </Group>
    </Stack>
  )
}
