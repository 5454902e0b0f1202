import { Badge, Checkbox, Group, Stack, Text, Title } from '@mantine/core'
import { t } from 'i18next'
import { useId } from 'react'
import { graphql, type ResultOf } from '@/lib/api/graphql'
import { Panel } from '@/ui/Page'

export const ProposedFields = graphql(`
  fragment ProposedFields on ProposedOperation {
    entry
    title
    connection
    effect
    classified
  }
`)

export type Proposed = ResultOf<typeof ProposedFields>

interface ProposalProps {
  proposed: Proposed[]
  entries: string[]
  onChange: (entries: string[]) => void
}

export function Proposal({ proposed, entries, onChange }: ProposalProps) {
  const id = useId()
  const all = proposed.map(({ entry }) => entry)
  const ticked = all.filter((entry) => entries.includes(entry)).length
  const tick = (these: string[], on: boolean) =>
    onChange([...entries.filter((entry) => !these.includes(entry)), ...(on ? these : [])])
  return (
    <Panel>
      <Stack gap="sm" role="group" aria-labelledby={id}>
        <Group justify="space-between" align="flex-start" gap="xs">
          <div>
            <Title order={3} id={id}>
              {t('workspace.proposed')}
            </Title>
            <Text size="xs" c="dimmed">
              {t('workspace.proposedHint')}
            </Text>
          </div>
          <Checkbox
            label={t('workspace.all')}
            checked={ticked === all.length}
            indeterminate={ticked > 0 && ticked < all.length}
            onChange={() => tick(all, ticked < all.length)}
          />
        </Group>
        {proposed.map(({ entry, title, connection, effect, classified }) => (
          <Checkbox
            key={entry}
            label={
              <>
                {title}{' '}
                {effect && (
                  <Badge component="span" color="blue">
                    {t(`permissions.effect.${effect}`)}
                  </Badge>
                )}
              </>
            }
            description={classified ? connection : `${connection} · ${t('workspace.unclassified')}`}
            styles={{ description: { marginTop: 0 } }}
            checked={entries.includes(entry)}
            onChange={(event) => tick([entry], event.currentTarget.checked)}
          />
        ))}
      </Stack>
    </Panel>
  )
}
