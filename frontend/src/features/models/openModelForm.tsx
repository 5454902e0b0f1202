import { t } from 'i18next'
import { openDialog } from '@/ui/dialogs'
import type { Model } from './modelQueries'

export async function openModelForm(model?: Model) {
  const { ModelForm } = await import('./ModelForm')
  openDialog(
    model ? t('common.editNamed', { name: model.name }) : t('models.connect'),
    <ModelForm model={model} />,
    600,
  )
}
