import { Badge } from '@mantine/core'
import { t } from 'i18next'
import type { Member } from './memberQuery'

const tones = { DRAFT: 'gray', ACTIVE: 'green', PAUSED: 'yellow', BUDGET_USED_UP: 'red', ARCHIVED: 'gray' }

export function StatusBadge({ member: { status, hold } }: { member: Pick<Member, 'status' | 'hold'> }) {
  const held = status === 'ACTIVE' && hold
  return (
    <Badge color={held ? 'yellow' : tones[status]} title={hold?.text}>
      {held ? t('members.waiting') : t(`members.status.${status}`)}
    </Badge>
  )
}
