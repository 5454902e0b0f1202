import type { ReactNode } from 'react'
import classes from './watches.module.css'

/** A stranger's words, set apart and never read as markup. */
export function Quote({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className={classes.quote} tabIndex={0} role="group" aria-label={label}>
      {children}
    </div>
  )
}
