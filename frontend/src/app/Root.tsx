import { useElementSize } from '@mantine/hooks'
import { Outlet } from '@tanstack/react-router'
import { t } from 'i18next'
import type { CSSProperties } from 'react'
import { useQuery } from 'urql'
import { InstallationContext, InstallationQuery } from '@/lib/session'
import { Pending } from '@/ui/states'
import classes from './Shell.module.css'

export function Root() {
  const [{ data, error }] = useQuery({ query: InstallationQuery })
  const { ref, height } = useElementSize<HTMLElement>()
  if (!data) return <Pending error={error} />
  return (
    <InstallationContext value={data.installation}>
      <div style={{ '--banner': `${height}px` } as CSSProperties}>
        {data.installation.demo && (
          <aside ref={ref} className={classes.demo}>
            <p>{t('shell.demo')}</p>
          </aside>
        )}
        <Outlet />
      </div>
    </InstallationContext>
  )
}
