import { IconFileText, IconPin } from '@tabler/icons-react'
import { t } from 'i18next'
import type { Article } from './articleQueries'

export function KindIcon({ kind }: Pick<Article, 'kind'>) {
  const Picture = kind === 'FACT' ? IconPin : IconFileText
  return <Picture size={17} color="var(--mantine-color-dimmed)" role="img" aria-label={t(`knowledge.kind.${kind}`)} />
}

/** A cut-out piece of Markdown without its commonest marks. Being cut anywhere, it cannot be parsed. */
export const plainWords = (piece: string) =>
  piece
    .replace(/\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/\*\*|`/g, '')
    .split(/\n|(?<=^|\s)#{1,6} /)
    .filter((line) => /[\p{L}\p{N}]/u.test(line))
    .map((line) => line.replace(/^[-*>|] |\|$/g, '').trim())
    .join(' · ')
