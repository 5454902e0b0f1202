import { IconFileText, IconPin } from '@tabler/icons-react'
import { t } from 'i18next'
import type { Article } from './articleQueries'

export function KindIcon({ kind }: Pick<Article, 'kind'>) {
  const Picture = kind === 'FACT' ? IconPin : IconFileText
  return <Picture size={17} color="var(--mantine-color-dimmed)" role="img" aria-label={t(`knowledge.kind.${kind}`)} />
}
