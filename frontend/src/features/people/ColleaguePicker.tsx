import { Combobox, Group, InputBase, Text, useCombobox, type InputBaseProps } from '@mantine/core'
import { t } from 'i18next'
import { useEffect, useState } from 'react'
import { formatDay } from '@/lib/dates'
import type { Account } from '@/lib/session'
import { AccountName } from '@/ui/AccountName'
import type { Colleague } from './useColleagues'

interface PickerProps extends InputBaseProps {
  colleagues: Colleague[]
  chosen?: Account | null
  onChoose: (accountId: string | null) => void
  /** Shown while nobody is chosen. */
  placeholder: string
  /** Whether the placeholder is a choice too. */
  optional?: boolean
  'aria-label'?: string
  'data-path'?: string
}

export function ColleaguePicker({ colleagues, chosen, onChoose, placeholder, optional, ...input }: PickerProps) {
  const [search, setSearch] = useState('')
  const combobox = useCombobox({
    onDropdownOpen: () => combobox.focusSearchInput(),
    onDropdownClose: () => setSearch(''),
  })
  const { selectFirstOption, resetSelectedOption } = combobox
  useEffect(() => {
    if (search) selectFirstOption()
    else resetSelectedOption()
  }, [search, selectFirstOption, resetSelectedOption])

  const sought = search.trim().toLowerCase()
  const found = colleagues.filter(({ account, jobTitle }) =>
    `${account.name} ${jobTitle ?? ''}`.toLowerCase().includes(sought),
  )

  function choose(accountId: string) {
    combobox.closeDropdown()
    combobox.focusTarget()
    onChoose(accountId || null)
  }

  return (
    <Combobox
      store={combobox}
      onOptionSubmit={choose}
      shadow="md"
      width={280}
      position="bottom-start"
      keepMounted={false}
    >
      <Combobox.Target targetType="button" withExpandedAttribute>
        <InputBase
          component="button"
          type="button"
          pointer
          rightSection={<Combobox.Chevron />}
          rightSectionPointerEvents="none"
          onClick={() => combobox.toggleDropdown()}
          {...input}
        >
          <Group component="span" wrap="nowrap">
            {chosen ? (
              <AccountName account={chosen} />
            ) : (
              <Text span inherit truncate c="dimmed">
                {placeholder}
              </Text>
            )}
          </Group>
        </InputBase>
      </Combobox.Target>
      <Combobox.Dropdown>
        <Combobox.Search
          value={search}
          onChange={(event) => setSearch(event.currentTarget.value)}
          placeholder={t('common.search')}
          aria-label={t('common.search')}
          data-mantine-stop-propagation
          onKeyDown={(event) => ['Escape', 'Tab'].includes(event.key) && combobox.focusTarget()}
          onBlur={() => combobox.closeDropdown()}
        />
        <Combobox.Options mah={260} style={{ overflowY: 'auto' }} aria-label={t('people.colleagues')}>
          {optional && !sought && (
            <Combobox.Option value="" c="dimmed">
              {placeholder}
            </Combobox.Option>
          )}
          {found.map(({ account, jobTitle, absentUntil }) => (
            <Combobox.Option key={account.id} value={account.id}>
              <Group gap="xs" wrap="nowrap">
                <AccountName account={account} />
                <Text size="xs" opacity={0.85} truncate flex={1} ta="right">
                  {absentUntil ? t('people.absentUntil', { day: formatDay(absentUntil) }) : jobTitle}
                </Text>
              </Group>
            </Combobox.Option>
          ))}
          {!found.length && <Combobox.Empty>{t('common.nothingFound')}</Combobox.Empty>}
        </Combobox.Options>
      </Combobox.Dropdown>
    </Combobox>
  )
}
