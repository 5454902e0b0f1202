import type { ReactNode } from 'react'
import classes from './performance.module.css'

export const Tiles = ({ children }: { children: ReactNode }) => <dl className={classes.tiles}>{children}</dl>

export function Tile({ label, detail, children }: { label: string; detail?: string | null; children: ReactNode }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
      {detail && <dd>{detail}</dd>}
    </div>
  )
}
