import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { announce } from '@/lib/toast'
import { confirmDeletion } from '@/ui/dialogs'
import { SaveArticle, type Article } from './articleQueries'

const DeleteArticle = graphql(`
  mutation DeleteArticle($id: ID!) {
    deleteArticle(id: $id)
  }
`)

export function useArticleActions({ id, brandId, title, body, version }: Article) {
  const [save, busy] = useAction(SaveArticle)
  const [remove] = useAction(DeleteArticle)
  return {
    busy,
    /** It names the version on the screen, so nothing unseen is published. */
    async setPublished(published: boolean, onDone?: () => void) {
      if (!(await save({ input: { id, brandId, title, body, version, published } }))) return
      announce(t(published ? 'knowledge.published' : 'knowledge.withdrawn'))
      onDone?.()
    },
    remove: (onDone?: () => void) =>
      confirmDeletion(title, t('knowledge.deleteHint'), async () => {
        if (!(await remove({ id }))) return
        announce(t('common.deleted'))
        onDone?.()
      }),
  }
}
