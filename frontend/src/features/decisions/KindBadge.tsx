import { Badge } from '@mantine/core'
import { t } from 'i18next'
import type { Decision } from './useDecisions'

const tones = { QUESTION: 'yellow', REVIEW: 'green', FAILURE: 'red' }

export const KindBadge = ({ kind }: Pick<Decision, 'kind'>) => (
  <Badge color={tones[kind]}>{t(`decisions.kind.${kind}`)}</Badge>
)
