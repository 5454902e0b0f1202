import { Alert, Box, Group } from '@mantine/core'
import { IconAlertTriangle, IconCircleCheck, IconInfoCircle } from '@tabler/icons-react'
import type { ReactNode } from 'react'

const icons = { red: IconAlertTriangle, yellow: IconAlertTriangle, green: IconCircleCheck, gray: IconInfoCircle }

interface NoticeProps {
  tone?: keyof typeof icons
  action?: ReactNode
  /** It answers a button that may be far from it, so it scrolls into sight when it appears. */
  reveal?: boolean
  children: ReactNode
}

const scrollTo = (notice: HTMLElement | null) => notice?.scrollIntoView({ block: 'nearest' })

export function Notice({ tone = 'yellow', action, reveal, children }: NoticeProps) {
  const Picture = icons[tone]
  return (
    <Alert
      ref={reveal ? scrollTo : undefined}
      color={tone}
      role={tone === 'red' ? 'alert' : 'status'}
      icon={<Picture size={18} />}
      px="sm"
      py={10}
      styles={{ icon: { marginInlineEnd: 8 }, message: { overflow: 'visible' }, body: { minWidth: 0 } }}
    >
      <Group justify="space-between" gap="xs">
        <Box flex="1 1 14rem">{children}</Box>
        {action && <Box my={-4}>{action}</Box>}
      </Group>
    </Alert>
  )
}
