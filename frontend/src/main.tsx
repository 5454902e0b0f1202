import { t } from 'i18next'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './app/App'
import { catalogue } from './app/catalogue'
import { startTranslating } from './lib/i18n/language'
import { complain } from './lib/toast'

startTranslating(catalogue)

// After an upgrade, the files that an open page would load next are gone.
window.addEventListener('vite:preloadError', () => complain(t('shell.crashed')))

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
)
