import { Button } from '@mantine/core'
import { IconPlugConnectedX } from '@tabler/icons-react'
import { useNavigate, useSearch } from '@tanstack/react-router'
import { t } from 'i18next'
import { useEffect, useEffectEvent, useRef } from 'react'
import { useMutation } from 'urql'
import { messageOf } from '@/lib/api/errors'
import { graphql } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { announce } from '@/lib/toast'
import { Page } from '@/ui/Page'
import { Empty, Loading } from '@/ui/states'
import { consentOrigin } from './useConsent'

const FinishConsent = graphql(`
  mutation FinishConsent($state: String!, $code: String!, $iss: String) {
    finishConsent(state: $state, code: $code, iss: $iss) {
      brandId
      use
      integrationId
    }
  }
`)

const sections = { CONNECTION: 'connections', MAIL_SERVER: 'mail', DESK_MAILBOX: 'mailboxes', OWN: 'my-mail' }

/** Takes the provider's redirect, and leads on to what the consent was for. */
export function ConsentReturn() {
  const { state, code, iss, error: refusal, error_description: reason } = useSearch({ from: '/shell/consent' })
  const { switchBrand } = useSession()
  const navigate = useNavigate()
  const [{ error }, finish] = useMutation(FinishConsent)
  const sent = useRef(false)

  const complete = useEffectEvent(async () => {
    // A code works once, and a provider may revoke the consent when it sees one twice.
    if (sent.current || refusal || !state || !code) return
    sent.current = true
    const given = (await finish({ state, code, iss })).data?.finishConsent
    if (!given) return
    const href = ['/settings', sections[given.use], given.integrationId].filter(Boolean).join('/')
    await navigate({ href, replace: true })
    switchBrand(given.brandId)
    announce(t('logins.given'))
  })
  useEffect(() => void complete(), [])

  const problem = refusal
    ? t('logins.refused', { reason: (reason ?? refusal).slice(0, 300) })
    : !state || !code
      ? t('logins.incomplete')
      : error && messageOf(error)
  return (
    <Page title={t('logins.consent')} width="narrow">
      {problem ? (
        <Empty icon={IconPlugConnectedX} title={t('logins.notGiven')} hint={problem}>
          <Button variant="default" onClick={() => navigate({ href: consentOrigin(), replace: true })}>
            {t('logins.back')}
          </Button>
        </Empty>
      ) : (
        <Loading />
      )}
    </Page>
  )
}
