import { Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { currentLanguage, locale } from '@/lib/i18n/language'
import { FoldedRow } from '@/ui/FoldedRow'
import { Lines } from '@/ui/Lines'
import { Markdown } from '@/ui/Markdown'
import { Notice } from '@/ui/Notice'
import { Section } from '@/ui/Page'
import { Rows, RowText } from '@/ui/Rows'
import { Adjustment } from './Adjustment'
import type { Book } from './handbookQuery'

export function Provenance({ book: { asOf, handbookVersion } }: { book: Book }) {
  const day = new Date(`${asOf}T12:00`).toLocaleDateString(locale(), { dateStyle: 'long' })
  return (
    <Notice tone="gray">
      {t('handbooks.caveat')} {currentLanguage() !== 'EN' && t('handbooks.inEnglish')}
      <Text size="xs">{t('handbooks.asOf', { day, version: handbookVersion })}</Text>
    </Notice>
  )
}

/** With `folded`, the core waits behind a click as the chapters do. */
export function Handbook({ book, folded }: { book: Book; folded?: boolean }) {
  const parts = [
    ['core', <Markdown key="core" text={book.core} />],
    ['checklist', <Lines key="checklist" numbered lines={book.checklist} />],
    ['sources', <Lines key="sources" numbered lines={book.sources} />],
  ] as const
  return (
    <Stack gap="xl">
      <Rows>
        {parts.map(([part, content]) => (
          <FoldedRow
            key={part}
            startsOpen={!folded && part !== 'sources'}
            head={<RowText title={t(`handbooks.part.${part}`)} detail={t(`handbooks.partHint.${part}`)} />}
          >
            <div lang="en">{content}</div>
          </FoldedRow>
        ))}
      </Rows>
      <Section title={t('handbooks.chapters')} hint={t('handbooks.chaptersHint')}>
        <Rows>
          {book.chapters.map(({ title, text }, index) => (
            <FoldedRow key={title} head={<RowText title={<span lang="en">{`${index + 1}. ${title}`}</span>} />}>
              <div lang="en">
                <Markdown text={text} />
              </div>
            </FoldedRow>
          ))}
        </Rows>
      </Section>
      <Adjustment book={book} />
    </Stack>
  )
}
