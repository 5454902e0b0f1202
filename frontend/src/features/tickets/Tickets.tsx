import { Button, Text } from '@mantine/core'
import { IconPlus } from '@tabler/icons-react'
import { useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { TabLink, TabLinks } from '@/ui/links'
import { Page } from '@/ui/Page'
import { HeldMail } from './HeldMail'
import { openNewTicket } from './NewTicketForm'
import { TicketFilters } from './TicketFilters'
import { TicketList } from './TicketList'
import { useMayTakeIn, useTicketCounts } from './useTickets'

const tabs = [
  { tab: undefined, stage: 'NEEDS_ANSWER' },
  { tab: 'answered', stage: 'ANSWERED' },
  { tab: 'closed', stage: 'CLOSED' },
] as const

export function Tickets() {
  const search = useSearch({ from: '/shell/tickets' })
  const takesIn = useMayTakeIn()
  const counts = useTicketCounts(search)
  const current = tabs.find(({ tab }) => tab === search.tab)?.stage
  const add = takesIn && (
    <Button leftSection={<IconPlus size={16} />} onClick={openNewTicket}>
      {t('tickets.new')}
    </Button>
  )
  return (
    <Page title={t('shell.tickets')} actions={add}>
      <TabLinks label={t('tickets.tabs')}>
        {tabs.map(({ tab, stage }) => (
          <TabLink key={stage} to="/tickets" search={{ ...search, tab }} current={stage === current}>
            {t(`tickets.stage.${stage}`)} <Count total={counts?.[stage].totalCount} />
          </TabLink>
        ))}
        {takesIn && (
          <TabLink to="/tickets" search={{ tab: 'held' }} current={!current}>
            {t('tickets.held')} <Count total={counts?.heldMail?.totalCount} />
          </TabLink>
        )}
      </TabLinks>
      {current && <TicketFilters search={search} />}
      {current ? <TicketList key={current} search={search} stage={current} /> : <HeldMail />}
    </Page>
  )
}

function Count({ total }: { total?: number }) {
  if (!total) return null
  return (
    <Text span size="xs" c="dimmed">
      {total}
    </Text>
  )
}
