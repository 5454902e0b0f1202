import { Text } from '@mantine/core'
import { modals } from '@mantine/modals'
import { t } from 'i18next'
import type { ReactNode } from 'react'

/** A stray click beside a dialog does not close it, since that would lose what was typed. */
export function openDialog(title: string, content: ReactNode, size: number | string = 'md') {
  modals.open({ title, size, closeOnClickOutside: false, children: content })
}

export const closeDialog = () => modals.closeAll()

interface Question {
  title: string
  /** What will happen. */
  text: string
  action: string
  onConfirm: () => unknown
}

/** Asks before something that cannot be taken back. */
export function confirm({ title, text, action, onConfirm }: Question) {
  modals.openConfirmModal({
    title,
    children: <Text>{text}</Text>,
    labels: { confirm: action, cancel: t('common.cancel') },
    confirmProps: { color: 'red' },
    onConfirm,
  })
}

/** `subject` may be a whole sentence. */
export function confirmDeletion(subject: string, text: string, onConfirm: () => unknown) {
  const name = subject.length > 70 ? `${subject.slice(0, 60).trimEnd()}…` : subject
  confirm({ title: t('common.deleteQuestion', { name }), text, action: t('common.delete'), onConfirm })
}

export function confirmRemoval(name: string, text: string, onConfirm: () => unknown) {
  confirm({ title: t('common.removeQuestion', { name }), text, action: t('common.remove'), onConfirm })
}
