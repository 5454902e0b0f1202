import { IconChevronRight } from '@tabler/icons-react'
import { useState, type ReactNode } from 'react'
import classes from './Disclosure.module.css'

interface DisclosureProps {
  label: ReactNode
  /** Leaves the content out while it is closed, for content that is large or loads data. */
  lazy?: boolean
  children: ReactNode
}

export function Disclosure({ label, lazy, children }: DisclosureProps) {
  const [open, setOpen] = useState(false)
  return (
    <details className={classes.details} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <IconChevronRight size={14} />
        {label}
      </summary>
      {(open || !lazy) && <div className={classes.content}>{children}</div>}
    </details>
  )
}
