import { Text } from '@mantine/core'
import { Lines } from '@/ui/Lines'
import { wordsFor } from './entries'
import { useMatches } from './useMatches'

/** A workspace to read, with single operations by their titles. */
export function EntryList({ entries }: { entries: string[] }) {
  const { matchOf } = useMatches(entries)
  const lines = entries.map((entry) => {
    const match = matchOf(entry)
    const words = wordsFor(entry, match, [])
    return (
      <>
        {words ?? entry}{' '}
        <Text span size="xs" c={match?.problem ? 'yellow' : 'dimmed'}>
          {match?.problem ?? (words && entry.slice(0, -1))}
        </Text>
      </>
    )
  })
  return <Lines lines={lines} />
}
