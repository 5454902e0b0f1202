import { Loader } from '@mantine/core'
import { useDebouncedValue, useDocumentVisibility } from '@mantine/hooks'
import { t } from 'i18next'
import { useEffect } from 'react'
import { keepRefreshing } from '@/lib/api/client'
import { graphql } from '@/lib/api/graphql'
import { useConnectionLost } from '@/lib/api/socket'
import { useLive } from '@/lib/api/useLive'
import { useSession } from '@/lib/session'
import classes from './Shell.module.css'

const Changes = graphql(`
  subscription Changes($brandId: ID!) {
    changes(brandId: $brandId)
  }
`)

/** Reads the page again when the brand changes, and says so when it cannot. A hidden tab catches up when it is shown. */
export function LiveUpdates() {
  const { brand } = useSession()
  const change = useLive(Changes, { brandId: brand.id })
  const visible = useDocumentVisibility() === 'visible'
  const [lost] = useDebouncedValue(useConnectionLost(), 600)

  useEffect(() => {
    if (visible) return keepRefreshing(!!change)
  }, [change, visible])

  return (
    <div role="status">
      {lost && (
        <div className={classes.lost}>
          <Loader size={14} color="yellow" />
          {t('shell.connectionLost')}
        </div>
      )}
    </div>
  )
}
