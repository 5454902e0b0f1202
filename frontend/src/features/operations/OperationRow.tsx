import { Checkbox, Text } from '@mantine/core'
import { Link } from '@tanstack/react-router'
import { t } from 'i18next'
import { Row, RowFacts, RowText } from '@/ui/Rows'
import { ClassBadge } from './ClassBadge'
import { kindOf, particulars, requestOf, unprotected } from './classWords'
import type { ListedOperation } from './operationQueries'
import classes from './operations.module.css'

interface RowProps {
  operation: ListedOperation
  /** Whether the list has a column of checkboxes. */
  selectable: boolean
  selected: boolean
  onSelect: (selected: boolean) => void
}

export function OperationRow({ operation, selectable, selected, onSelect }: RowProps) {
  const { id, title, suggestion } = operation
  const words = [t(`operations.class.${kindOf(suggestion)}`), ...particulars(suggestion)].join(' · ')
  const exposed = operation.class ? unprotected(suggestion, operation.class.fields).length : 0
  const opener = (
    <Link to="." search={(search) => ({ ...search, operation: id })} resetScroll={false} className={classes.opener}>
      {title}
    </Link>
  )
  const detail = (
    <>
      {[requestOf(operation), ...(operation.class ? particulars(operation.class) : [])].join(' · ')}
      {exposed > 0 && (
        <Text size="xs" c="yellow">
          {t('operations.exposed', { count: exposed })}
        </Text>
      )}
      {!operation.class && (
        <Text size="xs" c="var(--mantine-color-text)">
          {t('operations.suggested', { words })}
        </Text>
      )}
    </>
  )
  return (
    <Row>
      {selectable && (
        <label className={classes.pick}>
          {!operation.class && (
            <Checkbox
              aria-label={t('operations.select', { name: title })}
              checked={selected}
              onChange={(event) => onSelect(event.currentTarget.checked)}
            />
          )}
        </label>
      )}
      <RowText title={opener} detail={detail} />
      <RowFacts short={!selectable || undefined}>
        <ClassBadge operation={operation} />
      </RowFacts>
    </Row>
  )
}
