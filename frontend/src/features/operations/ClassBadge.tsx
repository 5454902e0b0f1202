import { Badge } from '@mantine/core'
import { t } from 'i18next'
import { kindOf } from './classWords'
import type { ListedOperation } from './operationQueries'

export function ClassBadge({ operation }: { operation: Pick<ListedOperation, 'class' | 'changed'> }) {
  if (operation.class) {
    const kind = kindOf(operation.class)
    return <Badge color={kind === 'READ' ? 'gray' : 'blue'}>{t(`operations.class.${kind}`)}</Badge>
  }
  if (operation.changed) return <Badge color="red">{t('operations.changed')}</Badge>
  return <Badge color="yellow">{t('operations.unclassified')}</Badge>
}
