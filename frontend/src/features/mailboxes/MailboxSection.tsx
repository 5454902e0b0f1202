import { Button } from '@mantine/core'
import { IconInbox, IconPlus } from '@tabler/icons-react'
import { t } from 'i18next'
import type { CombinedError } from 'urql'
import { Section } from '@/ui/Page'
import { Empty, Pending } from '@/ui/states'
import { MailboxCard } from './MailboxCard'
import type { Mailbox } from './mailboxFields'
import { openMailboxForm } from './openMailboxForm'

interface SectionProps {
  whose: 'own' | 'desk'
  mailboxes?: Mailbox[]
  error?: CombinedError
}

export function MailboxSection({ whose, mailboxes, error }: SectionProps) {
  const own = whose === 'own'
  const texts = own ? 'mailboxes.own' : 'mailboxes.desk'
  const add = () => openMailboxForm(own)
  const another = !!mailboxes?.length && (
    <Button variant="default" leftSection={<IconPlus size={16} />} onClick={add}>
      {t('mailboxes.add')}
    </Button>
  )
  return (
    <Section title={t(`${texts}.title`)} hint={t(`${texts}.hint`)} action={another}>
      {!mailboxes && <Pending error={error} />}
      {mailboxes?.length === 0 && (
        <Empty icon={IconInbox} title={t('mailboxes.empty')} hint={t(`${texts}.emptyHint`)}>
          <Button onClick={add}>{t('mailboxes.add')}</Button>
        </Empty>
      )}
      {mailboxes?.map((mailbox) => (
        <MailboxCard key={mailbox.id} mailbox={mailbox} own={own} />
      ))}
    </Section>
  )
}
