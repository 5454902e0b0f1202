import { Select } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { IconPlus } from '@tabler/icons-react'
import { t } from 'i18next'
import { useState } from 'react'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { keysOf } from '@/lib/i18n/texts'
import type { Rule } from './permissionsQuery'
import { permissions } from './texts'

const RuleTools = graphql(`
  query RuleTools($id: ID!, $search: String) {
    member(id: $id) {
      id
      ruleTools(search: $search) {
        tool
        title
        effect
      }
    }
  }
`)

export function useRuleTools(id: string, search = '') {
  const [{ data }] = useQuery({ query: RuleTools, variables: { id, search } })
  return data?.member?.ruleTools ?? []
}

type Subject = Pick<Rule, 'tool' | 'effect'>

interface PickerProps {
  memberId: string
  taken: Subject[]
  onChoose: (subject: Subject) => void
}

export function ToolPicker({ memberId, taken, onChoose }: PickerProps) {
  const [search, setSearch] = useState('')
  const [wanted] = useDebouncedValue(search, 200)
  const free = useRuleTools(memberId, wanted).filter(
    ({ tool, effect }) => !taken.some((rule) => rule.tool === tool && rule.effect === effect),
  )
  const groups = keysOf(permissions.effect).map((type) => ({
    group: t(`permissions.effect.${type}`),
    items: free.filter(({ effect }) => effect === type).map(({ tool, title }) => ({ value: tool, label: title })),
  }))
  return (
    <Select
      aria-label={t('permissions.addRule')}
      placeholder={t('permissions.addRule')}
      leftSection={<IconPlus size={16} />}
      maw={420}
      searchable
      data={groups.filter(({ items }) => items.length)}
      filter={({ options }) => options}
      nothingFoundMessage={t('permissions.noTool')}
      value={null}
      searchValue={search}
      onSearchChange={setSearch}
      onChange={(chosen) => {
        const subject = free.find(({ tool }) => tool === chosen)
        if (subject) onChoose(subject)
        setSearch('')
      }}
    />
  )
}
