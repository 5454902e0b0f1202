import { Button, Checkbox, Stack } from '@mantine/core'
import { useSet } from '@mantine/hooks'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { Rows } from '@/ui/Rows'
import type { ListedOperation } from './operationQueries'
import { OperationRow } from './OperationRow'
import classes from './operations.module.css'

const ConfirmSuggestions = graphql(`
  mutation ConfirmSuggestions($integrationId: ID!, $operationIds: [ID!]!) {
    confirmSuggestions(integrationId: $integrationId, operationIds: $operationIds)
  }
`)

const mostAtOnce = 500

/** Only a suggestion that is on the page can be confirmed, so that nobody frees an operation unseen. */
export function OperationRows({ integrationId, operations }: { integrationId: string; operations: ListedOperation[] }) {
  const mayClassify = useSession().can('TEAM_MANAGE')
  const [confirm, confirming] = useAction(ConfirmSuggestions)
  const selected = useSet<string>()
  const open = mayClassify ? operations.filter((operation) => !operation.class).map(({ id }) => id) : []
  const chosen = open.filter((id) => selected.has(id))
  const select = (ids: string[], on: boolean) => ids.forEach((id) => (on ? selected.add(id) : selected.delete(id)))

  async function confirmChosen() {
    let count = 0
    for (let from = 0; from < chosen.length; from += mostAtOnce) {
      const done = await confirm({ integrationId, operationIds: chosen.slice(from, from + mostAtOnce) })
      if (!done) return
      count += done.confirmSuggestions
    }
    selected.clear()
    announce(t('operations.confirmed', { count }))
  }

  return (
    <Stack gap="sm" className={classes.list}>
      {open.length > 0 && (
        <Checkbox
          ml={17}
          label={t('operations.selectAll', { count: open.length })}
          description={t('operations.selectHint')}
          checked={chosen.length === open.length}
          indeterminate={chosen.length > 0 && chosen.length < open.length}
          onChange={() => select(open, chosen.length < open.length)}
        />
      )}
      <Rows>
        {operations.map((operation) => (
          <OperationRow
            key={operation.id}
            operation={operation}
            selectable={open.length > 0}
            selected={selected.has(operation.id)}
            onSelect={(on) => select([operation.id], on)}
          />
        ))}
      </Rows>
      {chosen.length > 0 && (
        <div className={classes.bulk}>
          <Button loading={confirming} onClick={confirmChosen}>
            {t('operations.confirm', { count: chosen.length })}
          </Button>
        </div>
      )}
    </Stack>
  )
}
