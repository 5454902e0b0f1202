import { useParams } from '@tanstack/react-router'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { formatTime } from '@/lib/dates'
import { useBrandOf } from '@/lib/session'
import { Fact, Facts } from '@/ui/Facts'
import { BackLink } from '@/ui/links'
import { Notice } from '@/ui/Notice'
import { Page, Panel } from '@/ui/Page'
import { Missing, Pending } from '@/ui/states'
import { Dispatches } from './Dispatches'
import { SettleHeld } from './SettleHeld'
import { WebhookActions } from './WebhookActions'
import { WebhookFields } from './webhookFields'

const WebhookQuery = graphql(
  `
    query Webhook($id: ID!) {
      webhook(id: $id) {
        ...WebhookFields
      }
    }
  `,
  [WebhookFields],
)

export function WebhookPage() {
  const { webhookId } = useParams({ from: '/shell/settings/webhooks/$webhookId' })
  const [{ data, error }] = useQuery({ query: WebhookQuery, variables: { id: webhookId } })
  useBrandOf(data?.webhook?.brandId)
  if (!data) return <Pending error={error} />
  if (!data.webhook) return <Missing />
  const { name, host, events, trouble, held } = data.webhook
  const back = (
    <BackLink to="/settings/{-$section}" params={{ section: 'webhooks' }}>
      {t('settings.sections.webhooks')}
    </BackLink>
  )
  return (
    <Page title={name} width="narrow" back={back} actions={<WebhookActions webhook={data.webhook} />}>
      {trouble && (
        <Notice tone="red">
          {t('webhooks.trouble', { time: formatTime(trouble.since) })} {trouble.detail}
        </Notice>
      )}
      {held > 0 && <Notice action={<SettleHeld webhookId={webhookId} />}>{t('webhooks.held', { count: held })}</Notice>}
      <Panel>
        <Facts>
          <Fact label={t('webhooks.field.host')}>{host}</Fact>
          <Fact label={t('webhooks.field.events')}>{events.map((kind) => t(`routines.event.${kind}`)).join('\n')}</Fact>
        </Facts>
      </Panel>
      <Dispatches webhookId={webhookId} />
    </Page>
  )
}
