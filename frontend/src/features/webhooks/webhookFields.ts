import { graphql, type ResultOf } from '@/lib/api/graphql'

export const WebhookFields = graphql(`
  fragment WebhookFields on Webhook {
    id
    brandId
    name
    host
    events
    enabled
    held
    trouble {
      detail
      since
    }
  }
`)

export type Webhook = ResultOf<typeof WebhookFields>

export const SaveWebhook = graphql(`
  mutation SaveWebhook($input: WebhookInput!) {
    saveWebhook(input: $input) {
      secret
      webhook {
        id
      }
    }
  }
`)
