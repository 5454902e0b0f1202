import { List, Text } from '@mantine/core'
import { t } from 'i18next'
import type { ReactNode } from 'react'

export function Lines({ lines, numbered }: { lines: ReactNode[]; numbered?: boolean }) {
  if (!lines.length) return <Text c="dimmed">{t('common.none')}</Text>
  return (
    <List spacing={2} type={numbered ? 'ordered' : 'unordered'}>
      {lines.map((line, index) => (
        <List.Item key={index}>{line}</List.Item>
      ))}
    </List>
  )
}
