import { t } from 'i18next'
import { Notice } from '@/ui/Notice'
import { isLocal } from './reach'

interface LocalLinksProps {
  address: string
  use: 'link' | 'hook' | 'mail' | 'all'
}

/** Warns before an address is handed to someone for whom it will not work. */
export function LocalLinks({ address, use }: LocalLinksProps) {
  if (!isLocal(address)) return null
  return <Notice>{t(`system.local.${use}`, { host: new URL(address).host })}</Notice>
}
