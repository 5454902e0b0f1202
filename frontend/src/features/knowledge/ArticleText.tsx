import { Button, Text } from '@mantine/core'
import { t } from 'i18next'
import { useState } from 'react'
import { Markdown } from '@/ui/Markdown'
import { Notice } from '@/ui/Notice'
import { Panel } from '@/ui/Page'
import type { Article } from './articleQueries'
import classes from './knowledge.module.css'

/** Laying out the longest articles takes seconds. */
const firstPart = 30_000

export function ArticleText({ article: { body, published, hasOutsideContent } }: { article: Article }) {
  const [whole, setWhole] = useState(false)
  const cut = !whole && body.length > firstPart
  return (
    <>
      {!published && hasOutsideContent && <Notice>{t('knowledge.outsideContent')}</Notice>}
      <Panel>
        {/* Markdown can hide text from a reader that a model would still see. */}
        {!published && hasOutsideContent ? (
          <Text className={classes.source}>{body}</Text>
        ) : (
          <>
            <div className={classes.article}>
              <Markdown text={cut ? `${body.slice(0, firstPart)} …` : body} />
            </div>
            {cut && (
              <Button variant="default" mt="md" onClick={() => setWhole(true)}>
                {t('common.showAll')}
              </Button>
            )}
          </>
        )}
      </Panel>
    </>
  )
}
