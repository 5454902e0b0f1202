import { Button, Group, Select } from '@mantine/core'
import { IconX } from '@tabler/icons-react'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { keysOf } from '@/lib/i18n/texts'
import { asOptions } from '@/ui/inputs'
import { SearchInput } from '@/ui/SearchInput'
import { readTicketSearch, type TicketSearch } from './search'
import { tickets } from './texts'
import { useDesk } from './useDesk'

const slot = { flex: '1 1 9.5rem', miw: 0, maw: { sm: 190 } }

export function TicketFilters({ search }: { search: TicketSearch }) {
  const navigate = useNavigate({ from: '/tickets' })
  const categories = useDesk().desk?.categories ?? []
  const set = (name: keyof TicketSearch, value: string | null) =>
    navigate({ search: (before) => readTicketSearch({ ...before, [name]: value }), replace: true })
  return (
    <Group gap="xs" role="search">
      <SearchInput label={t('tickets.search')} value={search.q ?? ''} onSearch={(words) => set('q', words)} />
      <Select
        {...slot}
        aria-label={t('tasks.field.assignee')}
        data={keysOf(tickets.who).map((value) => ({ value, label: t(`tickets.who.${value}`) }))}
        value={search.who ?? 'anyone'}
        onChange={(value) => set('who', value)}
      />
      {categories.length > 1 && (
        <Select
          {...slot}
          aria-label={t('tasks.field.category')}
          data={[{ value: '', label: t('tickets.anyCategory') }, ...asOptions(categories)]}
          value={search.category ?? ''}
          onChange={(value) => set('category', value)}
        />
      )}
      {search.from && (
        <Button variant="light" rightSection={<IconX size={14} />} onClick={() => set('from', null)}>
          {t('tickets.onlyOf', { address: search.from })}
        </Button>
      )}
    </Group>
  )
}
