import { useNavigate, useParams, useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { useSession } from '@/lib/session'
import { BackLink } from '@/ui/links'
import { Page } from '@/ui/Page'
import { Missing, Pending } from '@/ui/states'
import { ArticleForm } from './ArticleForm'
import { useArticle } from './articleQueries'

export function NewArticle() {
  const { kind } = useSearch({ from: '/shell/knowledge/new' })
  const navigate = useNavigate()
  if (!useSession().can('KNOWLEDGE_MANAGE')) return <Missing />
  return (
    <Page title={t('knowledge.add')} back={<BackLink to="/knowledge">{t('knowledge.title')}</BackLink>} width="narrow">
      <ArticleForm
        key={kind}
        kind={kind}
        onSaved={({ id }) => navigate({ to: '/knowledge/$articleId', params: { articleId: id }, replace: true })}
        onCancel={() => navigate({ to: '/knowledge' })}
      />
    </Page>
  )
}

export function EditArticle() {
  const params = useParams({ from: '/shell/knowledge/$articleId/edit' })
  const navigate = useNavigate()
  const { article, error } = useArticle(params.articleId)
  if (!useSession().can('KNOWLEDGE_MANAGE') || (article === null && !error)) return <Missing />
  if (!article) return <Pending error={error} />

  const leave = () => navigate({ to: '/knowledge/$articleId', params, replace: true })
  const back = (
    <BackLink to="/knowledge/$articleId" params={params}>
      {article.title}
    </BackLink>
  )
  return (
    <Page title={t('common.edit')} back={back} width="narrow">
      <ArticleForm article={article} onSaved={leave} onCancel={leave} />
    </Page>
  )
}
