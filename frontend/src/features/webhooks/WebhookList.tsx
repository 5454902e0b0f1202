import { Badge, Button } from '@mantine/core'
import { IconWebhook } from '@tabler/icons-react'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useSession } from '@/lib/session'
import { openDialog } from '@/ui/dialogs'
import { Section } from '@/ui/Page'
import { LinkRow, RowFacts, Rows, RowText } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'
import { WebhookFields } from './webhookFields'
import { WebhookForm } from './WebhookForm'

const Webhooks = graphql(
  `
    query Webhooks($brandId: ID!) {
      webhooks(brandId: $brandId) {
        ...WebhookFields
      }
    }
  `,
  [WebhookFields],
)

export function WebhookList() {
  const { brand, can } = useSession()
  const [{ data, error }] = useQuery({ query: Webhooks, variables: { brandId: brand.id } })
  if (!data) return <Pending error={error} />
  const add = can('TASKS_VIEW') && (
    <Button onClick={() => openDialog(t('webhooks.add'), <WebhookForm />, 520)}>{t('webhooks.add')}</Button>
  )
  if (!data.webhooks.length)
    return (
      <Empty icon={IconWebhook} title={t('webhooks.empty')} hint={t('webhooks.hint')}>
        {add}
      </Empty>
    )
  return (
    <Section title={t('settings.sections.webhooks')} hint={t('webhooks.hint')} action={add}>
      <Rows>
        {data.webhooks.map(({ id, name, host, events, enabled, trouble, held }) => (
          <LinkRow key={id} to="/settings/webhooks/$webhookId" params={{ webhookId: id }}>
            <IconWebhook size={20} color="var(--mantine-color-dimmed)" />
            <RowText title={name} detail={`${host} · ${t('webhooks.events', { count: events.length })}`} />
            <RowFacts>
              {held > 0 && <Badge color="yellow">{t('webhooks.state.HELD')}</Badge>}
              {trouble && <Badge color="red">{t('webhooks.failing')}</Badge>}
              <Badge color={enabled ? 'green' : 'gray'}>{t(enabled ? 'routines.on' : 'routines.off')}</Badge>
            </RowFacts>
          </LinkRow>
        ))}
      </Rows>
    </Section>
  )
}
