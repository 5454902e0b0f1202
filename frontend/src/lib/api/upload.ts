import { t } from 'i18next'
import { languageTag } from '../i18n/language'

const sizeLimit = 25 * 1024 * 1024

export interface Uploaded {
  id: string
  name: string
  size: number
  /** Why a member cannot read the file. */
  unreadable: string | null
}

/** Stores a file until something refers to its id. A refusal is one sentence for the user. */
export async function upload(brandId: string, file: File): Promise<Uploaded | { refusal: string }> {
  if (file.size > sizeLimit) return { refusal: t('common.fileTooLarge') }
  const body = new FormData()
  body.set('file', file)
  try {
    const headers = { 'Accept-Language': languageTag() }
    const response = await fetch(`/files?${new URLSearchParams({ brandId })}`, { method: 'POST', body, headers })
    const answer: unknown = await response.json()
    return response.ok ? (answer as Uploaded) : { refusal: (answer as { error: { message: string } }).error.message }
  } catch {
    return { refusal: t('common.unreachable') }
  }
}
