import { Button, Group, Text } from '@mantine/core'
import { IconCheck, IconPencil, IconX } from '@tabler/icons-react'
import { t } from 'i18next'
import { useState } from 'react'
import { keepRowFocus } from '@/features/decisions/keepRowFocus'
import { useSession } from '@/lib/session'
import { TextLink } from '@/ui/links'
import { Missing, Pending } from '@/ui/states'
import { ArticleForm } from './ArticleForm'
import { useArticle, type Article } from './articleQueries'
import { ArticleText } from './ArticleText'
import { useArticleActions } from './useArticleActions'

export function DraftDecision({ article: { id }, onSettled }: { article: { id: string }; onSettled?: () => void }) {
  const { article, error } = useArticle(id)
  if (!article) return article === null && !error ? <Missing /> : <Pending error={error} />
  return <Draft article={article} onSettled={onSettled} />
}

function Draft({ article, onSettled }: { article: Article; onSettled?: () => void }) {
  const manages = useSession().can('KNOWLEDGE_MANAGE')
  const actions = useArticleActions(article)
  const [editing, setEditing] = useState(false)

  function stopEditing(published = false) {
    keepRowFocus()
    setEditing(false)
    if (published) onSettled?.()
  }

  if (editing)
    return (
      <ArticleForm
        article={article}
        onSaved={({ published }) => stopEditing(published)}
        onCancel={() => stopEditing()}
      />
    )
  return (
    <>
      <ArticleText article={article} />
      {article.task && (
        <Text size="xs" c="dimmed">
          {t('knowledge.draftedIn')}{' '}
          <TextLink to="/tasks/$taskId" params={{ taskId: article.task.id }} inherit c="inherit" underline="always">
            {article.task.title}
          </TextLink>
        </Text>
      )}
      {manages && (
        <Group gap="xs">
          <Button
            leftSection={<IconCheck size={16} />}
            loading={actions.busy}
            // The second half of a double click may land on the draft that comes next.
            onClick={(event) => event.detail > 1 || actions.setPublished(true, onSettled)}
            data-key="a"
          >
            {t('knowledge.publish')}
          </Button>
          <Button
            variant="default"
            leftSection={<IconPencil size={16} />}
            onClick={() => setEditing(true)}
            data-key="e"
          >
            {t('common.edit')}
          </Button>
          <Button
            variant="default"
            leftSection={<IconX size={16} />}
            onClick={() => actions.remove(onSettled)}
            data-key="r"
          >
            {t('common.discard')}
          </Button>
        </Group>
      )}
    </>
  )
}
