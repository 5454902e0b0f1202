import { Group, Select } from '@mantine/core'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { ColleaguePicker } from '@/features/people/ColleaguePicker'
import { useColleagues } from '@/features/people/useColleagues'
import { keysOf } from '@/lib/i18n/texts'
import type { Account } from '@/lib/session'
import { PeriodPicker } from '@/ui/PeriodPicker'
import { SearchInput } from '@/ui/SearchInput'
import { actionChoices } from './choices'
import { actorKinds, readAuditSearch, type AuditSearch } from './search'

const slot = { flex: '1 1 9.5rem', miw: 0 }

interface FiltersProps {
  search: AuditSearch
  ofBrand: boolean
  today: string
  /** The chosen actor as the log names them, who may have left since. */
  actor?: Account | null
}

export function AuditFilters({ search, ofBrand, today, actor }: FiltersProps) {
  const navigate = useNavigate({ from: '/settings/{-$section}' })
  const colleagues = useColleagues()
  const set = (change: Partial<Record<keyof AuditSearch, string | null>>) =>
    navigate({ search: (before) => readAuditSearch({ ...before, ...change }), replace: true })
  const kinds = keysOf(actorKinds)
    .filter((kind) => ofBrand || kind !== 'ai')
    .map((kind) => ({ value: kind, label: t(`audit.by.${kind}`) }))

  return (
    <Group gap="xs" role="search">
      <SearchInput label={t('audit.search')} value={search.q ?? ''} onSearch={(q) => set({ q })} />
      <Select
        flex="2 1 14rem"
        aria-label={t('audit.what')}
        placeholder={t('audit.anything')}
        data={actionChoices(ofBrand)}
        searchable
        clearable
        clearButtonProps={{ 'aria-label': t('audit.anything') }}
        nothingFoundMessage={t('common.nothingFound')}
        maxDropdownHeight={320}
        onFocus={(event) => event.currentTarget.select()}
        value={search.action ?? null}
        onChange={(action) => set({ action })}
      />
      <Group gap="xs" w="100%">
        <ColleaguePicker
          {...slot}
          aria-label={t('audit.actor')}
          placeholder={t('audit.anyone')}
          optional
          colleagues={colleagues.all}
          chosen={colleagues.find(search.actor)?.account ?? actor}
          onChoose={(id) => set({ actor: id, by: null })}
        />
        <Select
          {...slot}
          aria-label={t('audit.by.label')}
          data={[{ value: '', label: t('audit.by.any') }, ...kinds]}
          value={search.by ?? ''}
          onChange={(by) => set({ by, actor: null })}
        />
        <PeriodPicker
          {...slot}
          optional
          value={search}
          today={today}
          onChoose={({ period, from, until }) => set({ period, from, until })}
        />
      </Group>
    </Group>
  )
}
