import { Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import classes from './watches.module.css'

/** A stranger's words, set apart and never read as markup. */
export function Quote({ label, note, children }: { label: string; note?: ReactNode; children: ReactNode }) {
  return (
    <Stack gap={4}>
      <Text size="xs" c="dimmed">
        {label}
        {note && <> · {note}</>}
      </Text>
      <div className={classes.quote} tabIndex={0} role="group" aria-label={label}>
        {children}
      </div>
    </Stack>
  )
}
