import { t } from 'i18next'
import type { web } from './texts'

export const describeProviders = (providers: (keyof typeof web.providers)[]) =>
  providers.length
    ? t('web.searchesWith', { providers: providers.map((each) => t(`web.providers.${each}`)).join(t('web.then')) })
    : t('web.noProvider')
