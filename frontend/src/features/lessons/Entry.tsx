import { Button, Group, Stack, Text } from '@mantine/core'
import { IconCheck } from '@tabler/icons-react'
import { t } from 'i18next'
import type { ReactNode } from 'react'
import { useSession } from '@/lib/session'
import { ActionMenu } from '@/ui/ActionMenu'
import { Markdown } from '@/ui/Markdown'
import { Row } from '@/ui/Rows'
import classes from './lessons.module.css'

interface EntryProps {
  title?: string | null
  text: string
  /** Never for text that is yet to be confirmed: Markdown can hide words that a model would still read. */
  formatted?: boolean
  /** Given while it awaits confirmation. */
  confirmation?: { reason: string | null; busy: boolean; onConfirm: () => void } | false
  /** What a manager can do with it. */
  menu: ReactNode
  children: ReactNode
}

/** A row for a lesson, an example or a note. */
export function Entry({ title, text, formatted, confirmation, menu, children }: EntryProps) {
  const manages = useSession().can('TEAM_MANAGE')
  return (
    <Row>
      <Group flex={1} miw={0} gap="xs" wrap="nowrap" align="flex-start">
        <Stack flex={1} miw={0} gap={6} py={3}>
          {title && <Text fw={500}>{title}</Text>}
          {formatted ? <Markdown text={text} /> : <Text className={classes.text}>{text}</Text>}
          {children}
          {confirmation && (
            <Group gap="xs" mt={2}>
              {manages && (
                <Button
                  size="xs"
                  variant="default"
                  leftSection={<IconCheck size={15} />}
                  loading={confirmation.busy}
                  onClick={confirmation.onConfirm}
                >
                  {t('lessons.confirm')}
                </Button>
              )}
              <Text size="xs" c="yellow" flex="1 1 14rem">
                {confirmation.reason}
              </Text>
            </Group>
          )}
        </Stack>
        {manages && <ActionMenu name={title || text.slice(0, 60)}>{menu}</ActionMenu>}
      </Group>
    </Row>
  )
}

export const Detail = ({ children }: { children: ReactNode }) => (
  <Text component="div" size="xs" c="dimmed">
    {children}
  </Text>
)
