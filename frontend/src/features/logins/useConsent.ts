import { t } from 'i18next'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { complain } from '@/lib/toast'

const StartConsent = graphql(`
  mutation StartConsent($loginId: ID!) {
    startConsent(loginId: $loginId)
  }
`)

/** The page on which this tab last began a consent. */
export const consentOrigin = () => sessionStorage.getItem('consent-origin') ?? '/settings/connections'

/** Leads the browser to the provider, which sends it back to /consent. */
export function useConsent() {
  const [start, starting] = useAction(StartConsent)

  async function giveConsent(loginId: string) {
    const address = (await start({ loginId }))?.startConsent
    if (!address) return
    // An MCP server names this address, so it is a stranger's word.
    if (!/^https?:\/\//i.test(address)) return complain(t('logins.noWebAddress'))
    sessionStorage.setItem('consent-origin', location.pathname)
    location.assign(address)
  }

  return [giveConsent, starting] as const
}
