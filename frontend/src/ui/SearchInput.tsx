import { TextInput } from '@mantine/core'
import { useDebouncedCallback } from '@mantine/hooks'
import { IconSearch } from '@tabler/icons-react'
import { useState } from 'react'

interface SearchInputProps {
  label: string
  value: string
  onSearch: (words: string) => unknown
}

/** The search follows the typing after a pause; otherwise the field follows the search. */
export function SearchInput({ label, value, onSearch }: SearchInputProps) {
  const [typing, setTyping] = useState<string>()
  const searchSoon = useDebouncedCallback(async (words: string) => {
    await onSearch(words)
    setTyping((now) => (now === words ? undefined : now))
  }, 250)
  return (
    <TextInput
      type="search"
      flex="2 1 14rem"
      maw={{ sm: 320 }}
      leftSection={<IconSearch size={16} />}
      aria-label={label}
      placeholder={label}
      value={typing ?? value}
      onChange={({ currentTarget: { value: words } }) => {
        setTyping(words)
        searchSoon(words)
      }}
    />
  )
}
