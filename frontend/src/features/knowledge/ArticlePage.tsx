import { Badge, Button, Group, Menu, Text } from '@mantine/core'
import { IconCircleCheck } from '@tabler/icons-react'
import { useNavigate, useParams } from '@tanstack/react-router'
import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { usePaged } from '@/lib/api/usePaged'
import { AccountFields, useSession } from '@/lib/session'
import { AccountName } from '@/ui/AccountName'
import { ActionMenu } from '@/ui/ActionMenu'
import { Ago } from '@/ui/Ago'
import { Disclosure } from '@/ui/Disclosure'
import { BackLink, ButtonLink, TextLink } from '@/ui/links'
import { Notice } from '@/ui/Notice'
import { Page } from '@/ui/Page'
import { Missing, Pending } from '@/ui/states'
import { Versions } from '@/ui/Versions'
import { useArticle, wholeText, type Article } from './articleQueries'
import { ArticleText } from './ArticleText'
import { useArticleActions } from './useArticleActions'

const ArticleVersions = graphql(
  `
    query ArticleVersions($id: ID!, $after: String) {
      article(id: $id) {
        id
        versions(first: 6, after: $after) {
          nodes {
            version
            title
            body
            createdAt
            author {
              ...AccountFields
            }
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  `,
  [AccountFields],
)
const RestoreArticle = graphql(`
  mutation RestoreArticle($id: ID!, $version: Int!) {
    restoreArticle(id: $id, version: $version) {
      id
    }
  }
`)

export function ArticlePage() {
  const { articleId } = useParams({ from: '/shell/knowledge/$articleId' })
  const manages = useSession().can('KNOWLEDGE_MANAGE')
  const { article, error } = useArticle(articleId)
  if (!article) return article === null && !error ? <Missing /> : <Pending error={error} />

  const { title, kind, published, version, author, updatedAt, fileName, task, reviewer, reviewedAt } = article
  return (
    <Page
      title={title}
      back={<BackLink to="/knowledge">{t('knowledge.title')}</BackLink>}
      actions={manages && <Actions article={article} />}
      width="narrow"
    >
      <Group gap="xs" mt={-12}>
        <Badge color="gray">{t(`knowledge.kind.${kind}`)}</Badge>
        <Text size="xs" c="dimmed">
          {t('common.versions.numbered', { version })} · <AccountName account={author} face={false} /> ·{' '}
          <Ago time={updatedAt} />
          {fileName && ` · ${t('knowledge.fromFile', { name: fileName })}`}
          {task && (
            <>
              {' '}
              · {t('knowledge.draftedIn')}{' '}
              <TextLink to="/tasks/$taskId" params={{ taskId: task.id }} inherit c="inherit" underline="always">
                {task.title}
              </TextLink>
            </>
          )}
        </Text>
      </Group>
      {reviewer && reviewedAt && (
        <Group gap={6} mt={-8} wrap="nowrap">
          <IconCircleCheck size={16} color="var(--mantine-color-teal-6)" aria-hidden />
          <Text size="xs" c="dimmed">
            {t('knowledge.reviewedBy')} <AccountName account={reviewer} face={false} /> · <Ago time={reviewedAt} />
          </Text>
        </Group>
      )}
      {!published && <Notice tone="gray">{t('knowledge.isDraft')}</Notice>}
      <ArticleText article={article} />
      {manages && version > 1 && (
        <Disclosure lazy label={t('common.versions.title', { count: version })}>
          <History id={articleId} />
        </Disclosure>
      )}
    </Page>
  )
}

function Actions({ article }: { article: Article }) {
  const navigate = useNavigate()
  const { busy, setPublished, remove } = useArticleActions(article)
  return (
    <>
      {!article.published && (
        <Button loading={busy} onClick={() => setPublished(true)}>
          {t('knowledge.publish')}
        </Button>
      )}
      <ButtonLink to="/knowledge/$articleId/edit" params={{ articleId: article.id }} variant="default">
        {t('common.edit')}
      </ButtonLink>
      <ActionMenu name={article.title}>
        {article.published && <Menu.Item onClick={() => setPublished(false)}>{t('knowledge.withdraw')}</Menu.Item>}
        <Menu.Item c="red" onClick={() => remove(() => navigate({ to: '/knowledge', replace: true }))}>
          {t('common.delete')}
        </Menu.Item>
      </ActionMenu>
    </>
  )
}

function History({ id }: { id: string }) {
  const list = usePaged(ArticleVersions, { id }, (data) => data.article?.versions)
  const [restore, restoring] = useAction(RestoreArticle)
  return (
    <Versions list={list} textOf={wholeText} restoring={restoring} onRestore={(version) => restore({ id, version })} />
  )
}
