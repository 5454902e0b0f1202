import { Stack, Textarea } from '@mantine/core'
import type { GetInputPropsReturnType } from '@mantine/form'
import { useDebouncedValue } from '@mantine/hooks'
import { t } from 'i18next'
import { useConnections } from '@/features/connections/connectionQueries'
import { messageOf } from '@/lib/api/errors'
import { Disclosure } from '@/ui/Disclosure'
import { Fact, Facts } from '@/ui/Facts'
import { exactText } from '@/ui/inputs'
import { Notice } from '@/ui/Notice'
import { Panel, Section } from '@/ui/Page'
import { Rows } from '@/ui/Rows'
import { AddEntries } from './AddEntries'
import { EntryRow } from './EntryRow'
import { Proposal, type Proposed } from './Proposal'
import { entriesOf, useMatches } from './useMatches'

const forms = [
  ['path', '/orders'],
  ['method', 'GET /orders'],
  ['name', 'refund'],
  ['exact', 'refundOrder$'],
] as const

interface PickerProps {
  value: string
  field: GetInputPropsReturnType
  /** A job profile's operations, which are ticked rather than listed. */
  proposed?: Proposed[]
  /** For a workspace that is not a member's. */
  hint?: string
}

/** The value is one text with an entry per line, which the picker and the text field both change. */
export function WorkspacePicker({ value, field, proposed = [], hint }: PickerProps) {
  const { connections } = useConnections()
  const entries = entriesOf(value)
  const [settled] = useDebouncedValue(value, 200)
  const { matchOf, error } = useMatches(entriesOf(settled))
  const put = (next: string[]) => field.onChange(next.join('\n'))
  const own = entries.filter((entry) => !proposed.some((operation) => operation.entry === entry))
  const key = connections?.[0]?.key ?? 'shop'

  return (
    <Section title={t('members.field.workspace')} hint={hint ?? t('workspace.hint')}>
      {proposed.length > 0 && <Proposal proposed={proposed} entries={entries} onChange={put} />}
      {/* It stands above the entries, so that a new one moves no button from under the pointer. */}
      {!!connections?.length && (
        <Panel>
          <AddEntries connections={connections} entries={entries} onAdd={(entry) => put([...entries, entry])} />
        </Panel>
      )}
      {connections && !entries.length && (
        <Notice tone="gray">{t(connections.length ? 'workspace.empty' : 'workspace.noConnections')}</Notice>
      )}
      {own.length > 0 && (
        <Rows>
          {own.map((entry) => (
            <EntryRow
              key={entry}
              entry={entry}
              match={matchOf(entry)}
              connections={connections ?? []}
              onRemove={() => put(entries.filter((other) => other !== entry))}
            />
          ))}
        </Rows>
      )}
      {error && entries.length > 0 && <Notice tone="red">{messageOf(error)}</Notice>}
      <Disclosure label={t('workspace.byHand')}>
        <Stack gap="sm">
          <Facts>
            {forms.map(([form, example]) => (
              <Fact key={form} label={`${key}:${example}`}>
                {t(`workspace.form.${form}`)}
              </Fact>
            ))}
          </Facts>
          <Textarea
            label={t('workspace.entries')}
            description={t('workspace.prefixHint')}
            rows={4}
            resize="vertical"
            {...exactText}
            {...field}
          />
        </Stack>
      </Disclosure>
    </Section>
  )
}
