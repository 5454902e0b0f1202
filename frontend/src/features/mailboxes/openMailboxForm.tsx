import { t } from 'i18next'
import { openDialog } from '@/ui/dialogs'
import type { Mailbox } from './mailboxFields'
import { MailboxForm } from './MailboxForm'

export const openMailboxForm = (own: boolean, mailbox?: Mailbox) =>
  openDialog(mailbox?.address ?? t('mailboxes.add'), <MailboxForm own={own} mailbox={mailbox} />, 600)
