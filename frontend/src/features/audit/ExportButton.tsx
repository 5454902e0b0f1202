import { Button } from '@mantine/core'
import { IconDownload } from '@tabler/icons-react'
import { t } from 'i18next'
import { useState } from 'react'
import { stringifySearch } from '@/lib/address'
import { refresh } from '@/lib/api/client'
import { languageTag } from '@/lib/i18n/language'
import { complain } from '@/lib/toast'

type Filter = Record<string, string | null | undefined>

/** The file is saved only once all of it is there. */
async function download(filter: Filter) {
  const headers = { 'Accept-Language': languageTag() }
  const response = await fetch(`/exports/audit${stringifySearch(filter)}`, { method: 'POST', headers })
  if (!response.ok) return complain(((await response.json()) as { error: { message: string } }).error.message)
  const link = document.createElement('a')
  link.download = response.headers.get('Content-Disposition')?.split('filename=')[1] ?? ''
  link.href = URL.createObjectURL(await response.blob())
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
  refresh()
}

export function ExportButton({ filter, disabled }: { filter: Filter; disabled: boolean }) {
  const [loading, setLoading] = useState(false)
  async function start() {
    setLoading(true)
    await download(filter).catch(() => complain(t('common.unreachable')))
    setLoading(false)
  }
  return (
    <Button
      variant="default"
      leftSection={<IconDownload size={16} />}
      loading={loading}
      disabled={disabled}
      onClick={start}
    >
      {t('audit.export')}
    </Button>
  )
}
