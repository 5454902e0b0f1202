import { Box, Group, Text } from '@mantine/core'
import { t } from 'i18next'
import { Fragment, type ReactNode } from 'react'
import classes from './approvals.module.css'
import type { Field } from './effectFields'

interface SheetProps {
  title: ReactNode
  detail?: ReactNode
  /** Stands at the end of the head. */
  aside?: ReactNode
  /** For background, as against the step itself. */
  quiet?: boolean
  children: ReactNode
}

/** A frame around the thing itself: a mail, a call or a record. */
export function Sheet({ title, detail, aside, quiet, children }: SheetProps) {
  return (
    <div className={classes.sheet} data-quiet={quiet || undefined}>
      <Group gap="xs" justify="space-between">
        <Box flex="1 1 9rem" miw={0}>
          <Text fw={600}>{title}</Text>
          <Text component="div" size="xs" c="dimmed">
            {detail}
          </Text>
        </Box>
        {aside}
      </Group>
      {children}
    </div>
  )
}

export function Values({ fields }: { fields: Field[] }) {
  if (!fields.length) return <Text c="dimmed">{t('approvals.noValues')}</Text>
  return (
    <dl className={classes.values}>
      {fields.map(({ label, value, kind }, index) => {
        const long = kind === 'LONG_TEXT' || undefined
        return (
          <Fragment key={index}>
            <dt data-long={long}>{label}</dt>
            <dd data-long={long}>{kind === 'BOOLEAN' ? t(value === 'true' ? 'common.yes' : 'common.no') : value}</dd>
          </Fragment>
        )
      })}
    </dl>
  )
}
