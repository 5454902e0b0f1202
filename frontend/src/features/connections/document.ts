import { t } from 'i18next'
import { checkFilled } from '@/ui/Form'

export const maxDocumentBytes = 20 * 1024 * 1024

export const blankDocument = {
  source: 'file' as 'file' | 'address' | 'text',
  document: '',
  fileName: '',
  documentUrl: '',
}

export type DocumentValues = typeof blankDocument

export const documentChecks = {
  document(text: string, { source }: DocumentValues) {
    if (source === 'address') return null
    if (!text.trim()) return t('connections.documentMissing')
    return new Blob([text]).size > maxDocumentBytes ? t('connections.tooLarge') : null
  },
  documentUrl: (address: string, { source }: DocumentValues) => (source === 'address' ? checkFilled(address) : null),
}

export const documentInput = ({ source, document, documentUrl }: DocumentValues) =>
  source === 'address' ? { documentUrl } : { document }
