import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { App } from './app/App'
import { catalogue } from './app/catalogue'
import { startTranslating } from './lib/i18n/language'

startTranslating(catalogue)

// After an upgrade, the files that an open page would load next are gone.
window.addEventListener('vite:preloadError', () => {
  fetch('/healthz').then(
    () => {
      if (sessionStorage.getItem('reloadedFrom') === import.meta.url) return
      sessionStorage.setItem('reloadedFrom', import.meta.url)
      location.reload()
    },
    () => undefined,
  )
})

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
)
