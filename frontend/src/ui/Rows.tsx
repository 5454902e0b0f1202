import { Button, Text } from '@mantine/core'
import { createLink } from '@tanstack/react-router'
import { t } from 'i18next'
import type { ComponentProps, ReactNode } from 'react'
import classes from './Rows.module.css'

export const Rows = ({ children }: { children: ReactNode }) => <ul className={classes.rows}>{children}</ul>

export function Row({ children }: { children: ReactNode }) {
  return (
    <li>
      <div className={classes.row} data-row tabIndex={-1}>
        {children}
      </div>
    </li>
  )
}

export const LinkRow = createLink((props: ComponentProps<'a'>) => (
  <li>
    <a {...props} className={classes.row} data-row />
  </li>
))

/** The part of a row that takes the free space. */
export function RowText({ title, detail }: { title: ReactNode; detail?: ReactNode }) {
  return (
    <div className={classes.text}>
      <Text component="div" fw={500}>
        {title}
      </Text>
      {detail && (
        <Text component="div" size="xs" c="dimmed" mt={2}>
          {detail}
        </Text>
      )}
    </div>
  )
}

/** Small facts at the end of a row. On a phone they move under it, unless they are `short`. */
export function RowFacts({ short, children }: { short?: boolean; children: ReactNode }) {
  return (
    <div className={classes.facts} data-short={short}>
      {children}
    </div>
  )
}

export function ShowMore({ list }: { list: { hasMore: boolean; loadingMore: boolean; more: () => void } }) {
  if (!list.hasMore) return null
  return (
    <Button variant="subtle" color="gray" mx="auto" loading={list.loadingMore} onClick={list.more}>
      {t('common.showMore')}
    </Button>
  )
}
