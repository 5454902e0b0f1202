import { t } from 'i18next'
import { locale } from '@/lib/i18n/language'
import { audit } from './texts'
import { actionWords, kindWords } from './wording'

const ofInstallation = ['backup', 'model', 'settings']
const ofBoth = ['audit', 'instruction', 'privacy', 'sign_on']

type Choice = { value: string; label: string }
const sorted = (choices: Choice[]) => choices.toSorted((a, b) => a.label.localeCompare(b.label, locale()))

/** The kinds and the single actions that a log can hold. */
export function actionChoices(ofBrand: boolean) {
  const kinds = Object.entries(audit.action).filter(
    ([kind]) => ofBoth.includes(kind) || ofInstallation.includes(kind) !== ofBrand,
  )
  const actions = kinds.flatMap(([kind, verbs]) => Object.keys(verbs).map((verb) => `${kind}.${verb}`))
  return [
    { group: t('audit.kinds'), items: sorted(kinds.map(([value]) => ({ value, label: kindWords(value) }))) },
    { group: t('audit.actions'), items: sorted(actions.map((value) => ({ value, label: actionWords(value) }))) },
  ]
}
