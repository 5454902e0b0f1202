import { Button, Center, EmptyState, Loader } from '@mantine/core'
import { useDocumentTitle } from '@mantine/hooks'
import { IconCloudOff, IconMapSearch, type Icon } from '@tabler/icons-react'
import { t } from 'i18next'
import type { ReactNode } from 'react'
import type { CombinedError } from 'urql'
import { refresh } from '@/lib/api/client'
import { hasCode, messageOf } from '@/lib/api/errors'
import { ButtonLink } from './links'
import classes from './states.module.css'

interface EmptyProps {
  icon: Icon
  title: string
  hint?: string
  /** The next step. */
  children?: ReactNode
}

export function Empty({ icon: Picture, title, hint, children }: EmptyProps) {
  return (
    <EmptyState
      className={classes.empty}
      size="sm"
      variant="light"
      color="gray"
      icon={<Picture />}
      title={title}
      description={hint}
    >
      {children && <EmptyState.Actions mt="sm">{children}</EmptyState.Actions>}
    </EmptyState>
  )
}

export function Loading() {
  return (
    <Center className={classes.loading} role="progressbar" aria-label={t('common.loading')}>
      <Loader size="sm" color="gray" />
    </Center>
  )
}

export function Missing() {
  useDocumentTitle(`${t('common.missing')} · Tenure`)
  return (
    <Empty icon={IconMapSearch} title={t('common.missing')} hint={t('common.missingHint')}>
      <ButtonLink to="/" variant="default">
        {t('common.goHome')}
      </ButtonLink>
    </Empty>
  )
}

export function Failed({ message, retry }: { message: string; retry: () => void }) {
  return (
    <Empty icon={IconCloudOff} title={t('common.loadFailed')} hint={message}>
      <Button variant="default" onClick={retry}>
        {t('common.tryAgain')}
      </Button>
    </Empty>
  )
}

/** What stands in for a query's data until it is there. */
export function Pending({ error }: { error?: CombinedError }) {
  if (!error) return <Loading />
  if (hasCode(error, 'NOT_FOUND') || hasCode(error, 'FORBIDDEN')) return <Missing />
  return <Failed message={messageOf(error)} retry={refresh} />
}
