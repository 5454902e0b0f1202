import { Button, Input, SegmentedControl, Textarea, TextInput } from '@mantine/core'
import { t } from 'i18next'
import { useAction } from '@/lib/api/useAction'
import { keysOf } from '@/lib/i18n/texts'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { useVersionedForm } from '@/lib/useVersionedForm'
import { Disclosure } from '@/ui/Disclosure'
import { checkFilled, Form } from '@/ui/Form'
import { Markdown } from '@/ui/Markdown'
import { Notice } from '@/ui/Notice'
import { Panel } from '@/ui/Page'
import { Overtaken } from '@/ui/Versions'
import { SaveArticle, wholeText, type Article } from './articleQueries'
import { knowledge } from './texts'

interface ArticleFormProps {
  article?: Article
  /** What a new one begins as. */
  kind?: Article['kind']
  onSaved: (saved: { id: string; published: boolean }) => void
  onCancel: () => void
}

export function ArticleForm({ article, kind = 'ARTICLE', onSaved, onCancel }: ArticleFormProps) {
  const brandId = useSession().brand.id
  const [save, saving] = useAction(SaveArticle)
  const values = { kind: article?.kind ?? kind, title: article?.title ?? '', body: article?.body ?? '' }
  const { form, base, resumed, overtaken, forget } = useVersionedForm(
    `article:${article?.id ?? `${brandId}:${kind}`}`,
    { version: article?.version ?? 0, values },
    { title: checkFilled, body: checkFilled },
  )
  const isFact = form.values.kind === 'FACT'

  async function submit(published: boolean, version = base.version) {
    if (form.validate().hasErrors) return
    const input = { ...form.values, brandId, published, ...(article && { id: article.id, version }) }
    const saved = await save({ input }, form)
    if (!saved) return
    forget()
    announce(t(published && !article?.published ? 'knowledge.published' : 'common.saved'))
    onSaved({ id: saved.saveArticle.id, published })
  }

  const keepAsDraft = !article?.published && (
    <Button variant="default" disabled={saving} onClick={() => submit(false)}>
      {t('knowledge.saveDraft')}
    </Button>
  )
  return (
    <Form
      form={form}
      onSubmit={() => submit(true)}
      submitLabel={article?.published ? undefined : t('knowledge.publish')}
      onCancel={() => {
        forget()
        onCancel()
      }}
      aside={keepAsDraft}
    >
      {resumed && <Notice tone="gray">{t('common.versions.resumed')}</Notice>}
      {article?.hasOutsideContent && !article.published && <Notice>{t('knowledge.outsideContent')}</Notice>}
      <Input.Wrapper description={t(`knowledge.kindHint.${form.values.kind}`)}>
        <SegmentedControl
          aria-label={t('knowledge.kindLabel')}
          mb={6}
          data={keysOf(knowledge.kind).map((value) => ({ value, label: t(`knowledge.kind.${value}`) }))}
          {...form.getInputProps('kind')}
        />
      </Input.Wrapper>
      <TextInput label={t('knowledge.name')} autoComplete="off" autoFocus={!article} {...form.getInputProps('title')} />
      <Textarea
        label={t('knowledge.body')}
        description={t('knowledge.bodyHint')}
        autosize
        minRows={isFact ? 3 : 10}
        maxRows={22}
        autoFocus={!!article}
        {...form.getInputProps('body')}
      />
      {form.values.body.trim() && (
        <Disclosure lazy label={t('knowledge.preview')}>
          <Panel>
            <Markdown text={form.values.body} />
          </Panel>
        </Disclosure>
      )}
      {article && overtaken && !saving && (
        <Overtaken
          before={wholeText(base.values)}
          after={wholeText(article)}
          onOverwrite={() => submit(article.published, article.version)}
        />
      )}
    </Form>
  )
}
