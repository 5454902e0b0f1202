import '@fontsource-variable/inter/wght.css'
import '@/ui/mantine.css'
import '@mantine/notifications/styles.layer.css'
import '@/ui/global.css'
import { MantineProvider } from '@mantine/core'
import { Notifications } from '@mantine/notifications'
import { RouterProvider } from '@tanstack/react-router'
import { Provider } from 'urql'
import { client } from '@/lib/api/client'
import { useLanguage } from '@/lib/i18n/language'
import { cssVariables, theme } from '@/ui/theme'
import { router } from './router'

export function App() {
  // A new language draws everything anew, so components call `t` without subscribing to it.
  const language = useLanguage()
  return (
    <MantineProvider theme={theme} cssVariablesResolver={cssVariables} defaultColorScheme="auto">
      <Notifications position="bottom-right" limit={3} />
      <Provider value={client}>
        <RouterProvider key={language} router={router} />
      </Provider>
    </MantineProvider>
  )
}
