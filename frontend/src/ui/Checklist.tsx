import { Text } from '@mantine/core'
import { IconCircleCheckFilled, IconCircleDashed } from '@tabler/icons-react'
import { t } from 'i18next'
import type { ReactNode } from 'react'
import { Row, RowFacts, RowText } from './Rows'

interface ItemProps {
  done: boolean
  title: string
  hint?: string
  /** What gets it done. */
  children?: ReactNode
}

export function ChecklistItem({ done, title, hint, children }: ItemProps) {
  return (
    <Row>
      {done ? (
        <IconCircleCheckFilled
          size={20}
          color="var(--mantine-color-green-text)"
          role="img"
          aria-label={t('common.done')}
        />
      ) : (
        <IconCircleDashed size={20} color="var(--mantine-color-dimmed)" />
      )}
      <RowText
        title={
          <Text inherit c={done ? 'dimmed' : undefined}>
            {title}
          </Text>
        }
        detail={!done && hint}
      />
      {!done && children && <RowFacts>{children}</RowFacts>}
    </Row>
  )
}
