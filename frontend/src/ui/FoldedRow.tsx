import { IconChevronRight } from '@tabler/icons-react'
import { useState, type ReactNode } from 'react'
import classes from './Rows.module.css'

interface FoldedRowProps {
  head: ReactNode
  startsOpen?: boolean
  children: ReactNode
}

/** A row that opens in place. Its content is left out while it is closed. */
export function FoldedRow({ head, startsOpen = false, children }: FoldedRowProps) {
  const [open, setOpen] = useState(startsOpen)
  return (
    <li>
      <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary className={classes.row} data-row>
          <IconChevronRight size={14} className={classes.chevron} />
          {head}
        </summary>
        {open && <div className={classes.unfolded}>{children}</div>}
      </details>
    </li>
  )
}
