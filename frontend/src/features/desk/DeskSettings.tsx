import { t } from 'i18next'
import { DeskSteps } from '@/features/tickets/DeskSteps'
import { useDesk } from '@/features/tickets/useDesk'
import { useSession } from '@/lib/session'
import { ButtonLink } from '@/ui/links'
import { Section } from '@/ui/Page'
import { Pending } from '@/ui/states'
import { Categories } from './Categories'
import { DeskRules } from './DeskRules'
import { MailTrial } from './MailTrial'

export function DeskSettings() {
  const { can } = useSession()
  const { desk, error } = useDesk()
  if (!desk) return <Pending error={error} />
  const connects = can('CONNECTIONS_MANAGE')
  const addresses = desk.addresses.join(', ')
  const toMailboxes = connects && addresses && (
    <ButtonLink to="/settings/{-$section}" params={{ section: 'mailboxes' }} variant="default">
      {t('desk.mailboxes')}
    </ButtonLink>
  )
  return (
    <>
      <Section
        title={t('settings.sections.desk')}
        hint={`${t('desk.hint')} ${addresses && t('desk.reads', { addresses })}`}
        action={toMailboxes}
      >
        <DeskSteps withPool={false} />
      </Section>
      <Categories categories={desk.categories} />
      {connects && <DeskRules desk={desk} />}
      {connects && <MailTrial />}
    </>
  )
}
