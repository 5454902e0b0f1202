import i18next from 'i18next'
import { useSyncExternalStore } from 'react'
import type { Language } from '../api/graphql'
import { column, type Texts } from './texts'

/** Each language under its own name, so that its speakers find it. */
export const languages: { value: Language; label: string }[] = [
  { value: 'EN', label: 'English' },
  { value: 'DE', label: 'Deutsch' },
]

export const languageTag = () => i18next.language
export const currentLanguage = (): Language => (languageTag() === 'de' ? 'DE' : 'EN')

/** The language with the browser's region, for dates and numbers. */
export const locale = () => navigator.languages.find((tag) => tag.startsWith(`${languageTag()}-`)) ?? languageTag()

export function startTranslating(texts: Texts) {
  const wishes = [localStorage.getItem('language'), ...navigator.languages.map((tag) => tag.slice(0, 2))]
  i18next.on('languageChanged', (tag) => (document.documentElement.lang = tag))
  void i18next.init({
    lng: wishes.find((tag) => tag === 'en' || tag === 'de') ?? 'en',
    resources: { en: { translation: column(texts, 0) }, de: { translation: column(texts, 1) } },
    initAsync: false,
    // React escapes what it shows.
    interpolation: { escapeValue: false },
  })
}

export function addTexts(texts: Texts) {
  i18next.addResourceBundle('en', 'translation', column(texts, 0))
  i18next.addResourceBundle('de', 'translation', column(texts, 1))
}

export function setLanguage(language: Language) {
  const tag = language.toLowerCase()
  localStorage.setItem('language', tag)
  if (tag !== languageTag()) void i18next.changeLanguage(tag)
}

function subscribe(listener: () => void) {
  i18next.on('languageChanged', listener)
  return () => i18next.off('languageChanged', listener)
}

export const useLanguage = () => useSyncExternalStore(subscribe, currentLanguage)
