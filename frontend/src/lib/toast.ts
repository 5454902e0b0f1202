import { notifications } from '@mantine/notifications'
import { t } from 'i18next'
import type { ReactNode } from 'react'

const closeButtonProps = () => ({ 'aria-label': t('common.close') })

export function announce(message: ReactNode) {
  notifications.show({ message, color: 'green', role: 'status', autoClose: 3500, closeButtonProps: closeButtonProps() })
}

export function complain(message: string) {
  notifications.show({ message, color: 'red', autoClose: 10_000, closeButtonProps: closeButtonProps() })
}
