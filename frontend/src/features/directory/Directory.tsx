import { Group, SegmentedControl } from '@mantine/core'
import { IconUserSearch } from '@tabler/icons-react'
import { useNavigate, useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { TeamPage } from '@/features/members/TeamPage'
import { keysOf } from '@/lib/i18n/texts'
import { ButtonLink } from '@/ui/links'
import { Rows } from '@/ui/Rows'
import { SearchInput } from '@/ui/SearchInput'
import { Empty, Pending } from '@/ui/states'
import { EntryRow } from './EntryRow'
import { directory } from './texts'
import { useDirectory } from './useDirectory'

export function Directory() {
  const search = useSearch({ from: '/shell/team/colleagues' })
  const navigate = useNavigate()
  const { entries, error } = useDirectory({ search: search.q, isAI: search.kind && search.kind === 'ai' })
  const narrow = (change: typeof search) =>
    navigate({ to: '/team/colleagues', search: { ...search, ...change }, replace: true })

  return (
    <TeamPage tab="colleagues">
      <Group gap="xs">
        <SearchInput label={t('directory.search')} value={search.q ?? ''} onSearch={(q) => narrow({ q })} />
        <SegmentedControl
          aria-label={t('directory.show')}
          data={keysOf(directory.kind).map((value) => ({ value, label: t(`directory.kind.${value}`) }))}
          value={search.kind ?? 'all'}
          onChange={(kind) => narrow({ kind: kind === 'all' ? undefined : kind })}
        />
      </Group>
      {!entries && <Pending error={error} />}
      {entries?.length === 0 && (
        <Empty icon={IconUserSearch} title={t('directory.noMatch')} hint={t('directory.noMatchHint')}>
          <ButtonLink to="/team/colleagues" variant="default">
            {t('directory.showEveryone')}
          </ButtonLink>
        </Empty>
      )}
      {!!entries?.length && (
        <Rows>
          {entries.map((entry) => (
            <EntryRow key={entry.account.id} entry={entry} />
          ))}
        </Rows>
      )}
    </TeamPage>
  )
}
