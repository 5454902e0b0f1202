import { t } from 'i18next'
import { openDialog } from '@/ui/dialogs'
import type { Model } from './modelQueries'

export async function openModelForm(model?: Model, embeds = model?.embeds ?? false) {
  const { ModelForm } = await import('./ModelForm')
  openDialog(
    model ? t('common.editNamed', { name: model.name }) : t(embeds ? 'models.connectEmbedding' : 'models.connect'),
    <ModelForm model={model} embeds={embeds} />,
    600,
  )
}
