import { Box, Group, Stack, Text, Title } from '@mantine/core'
import { useDocumentTitle } from '@mantine/hooks'
import { useId, type ReactNode } from 'react'
import classes from './Page.module.css'

interface PageProps {
  title: string
  /** Shown in place of the plain title. It holds the page's h1. */
  heading?: ReactNode
  back?: ReactNode
  actions?: ReactNode
  width?: 'narrow' | 'normal' | 'full'
  children: ReactNode
}

export function Page({ title, heading, back, actions, width = 'normal', children }: PageProps) {
  useDocumentTitle(`${title} · Tenure`)
  return (
    <div className={classes.page} data-width={width}>
      <div>
        {back}
        <Group justify="space-between" gap="sm" mih={36}>
          {heading ?? <Title order={1}>{title}</Title>}
          {actions && <Group gap="xs">{actions}</Group>}
        </Group>
      </div>
      {children}
    </div>
  )
}

interface SectionProps {
  title: string
  hint?: ReactNode
  action?: ReactNode
  children: ReactNode
}

export function Section({ title, hint, action, children }: SectionProps) {
  const id = useId()
  return (
    <Stack component="section" aria-labelledby={id} gap="sm" miw={0}>
      <Group justify="space-between" align={hint ? 'flex-start' : 'center'} gap="xs">
        <Box flex={hint ? '1 1 16rem' : 1}>
          <Title order={2} id={id}>
            {title}
          </Title>
          {hint && (
            <Text c="dimmed" mt={2}>
              {hint}
            </Text>
          )}
        </Box>
        {action}
      </Group>
      {children}
    </Stack>
  )
}

export const Panel = ({ children }: { children: ReactNode }) => <div className={classes.panel}>{children}</div>
