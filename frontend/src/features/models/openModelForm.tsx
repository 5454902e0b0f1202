import { t } from 'i18next'
import { lazy } from 'react'
import { openDialog } from '@/ui/dialogs'
import type { Model } from './modelQueries'

const ModelForm = lazy(async () => ({ default: (await import('./ModelForm')).ModelForm }))

export function openModelForm(model?: Model) {
  openDialog(
    model ? t('common.editNamed', { name: model.name }) : t('models.connect'),
    <ModelForm model={model} />,
    600,
  )
}
