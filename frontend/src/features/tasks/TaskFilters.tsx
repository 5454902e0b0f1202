import { Group, Select, TextInput } from '@mantine/core'
import { useDebouncedCallback } from '@mantine/hooks'
import { IconSearch } from '@tabler/icons-react'
import { useNavigate } from '@tanstack/react-router'
import { t } from 'i18next'
import { useState } from 'react'
import { ColleaguePicker } from '@/features/people/ColleaguePicker'
import { useColleagues } from '@/features/people/useColleagues'
import { priorityOptions, statusOptions, typeOptions } from './choices'
import { readTaskSearch, shownStatus, type TaskSearch } from './search'

const slot = { flex: '1 1 9.5rem', miw: 0, maw: { sm: 190 } }

export function TaskFilters({ search }: { search: TaskSearch }) {
  const navigate = useNavigate({ from: '/tasks' })
  const colleagues = useColleagues()
  const set = (name: keyof TaskSearch, value: string | null) =>
    navigate({ search: (before) => readTaskSearch({ ...before, [name]: value }), replace: true })

  // The address follows the typing after a pause; otherwise the field follows the address.
  const [typing, setTyping] = useState<string>()
  const searchSoon = useDebouncedCallback(async (words: string) => {
    await set('q', words)
    setTyping((now) => (now === words ? undefined : now))
  }, 250)

  const statusChoices = [
    { value: 'active', label: t('tasks.filter.active') },
    { value: 'all', label: t('tasks.filter.anyStatus') },
    ...statusOptions(),
  ]
  return (
    <Group gap="xs" role="search">
      <TextInput
        type="search"
        flex="2 1 14rem"
        maw={{ sm: 320 }}
        leftSection={<IconSearch size={16} />}
        aria-label={t('tasks.search')}
        placeholder={t('tasks.search')}
        value={typing ?? search.q ?? ''}
        onChange={({ currentTarget: { value } }) => {
          setTyping(value)
          searchSoon(value)
        }}
      />
      {!search.view && (
        <Select
          {...slot}
          aria-label={t('tasks.field.status')}
          data={statusChoices}
          value={shownStatus(search)}
          onChange={(value) => set('status', value)}
        />
      )}
      <ColleaguePicker
        {...slot}
        aria-label={t('tasks.field.assignee')}
        placeholder={t('tasks.filter.anyone')}
        optional
        colleagues={colleagues.all}
        chosen={colleagues.find(search.assignee)?.account}
        onChoose={(id) => set('assignee', id)}
      />
      <Select
        {...slot}
        aria-label={t('tasks.field.type')}
        data={[{ value: '', label: t('tasks.filter.anyType') }, ...typeOptions()]}
        value={search.type ?? ''}
        onChange={(value) => set('type', value)}
      />
      <Select
        {...slot}
        aria-label={t('tasks.field.priority')}
        data={[{ value: '', label: t('tasks.filter.anyPriority') }, ...priorityOptions()]}
        value={search.priority ?? ''}
        onChange={(value) => set('priority', value)}
      />
    </Group>
  )
}
