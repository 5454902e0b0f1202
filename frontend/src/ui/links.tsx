import { Anchor, Button, Menu, type AnchorProps, type ButtonProps, type MenuItemProps } from '@mantine/core'
import { IconChevronLeft } from '@tabler/icons-react'
import { createLink } from '@tanstack/react-router'
import type { ComponentProps, ReactNode } from 'react'
import classes from './links.module.css'

export const ButtonLink = createLink((props: ButtonProps) => <Button component="a" {...props} />)

export const TextLink = createLink((props: AnchorProps & { children?: ReactNode; onClick?: () => void }) => (
  <Anchor {...props} />
))

export const MenuLink = createLink((props: MenuItemProps) => <Menu.Item component="a" {...props} />)

export const BackLink = createLink(({ children, ...props }: ComponentProps<'a'>) => (
  <a {...props} aria-current={undefined} className={classes.back}>
    <IconChevronLeft size={15} />
    {children}
  </a>
))

/** Tabs whose views have addresses. */
export function TabLinks({ label, children }: { label: string; children: ReactNode }) {
  return (
    <nav aria-label={label} className={classes.tabs}>
      {children}
    </nav>
  )
}

export const TabLink = createLink(({ current, ...props }: ComponentProps<'a'> & { current: boolean }) => (
  <a {...props} className={classes.tab} aria-current={current ? 'page' : undefined} />
))
