import { Checkbox, Stack, Text } from '@mantine/core'
import type { UseFormReturnType } from '@mantine/form'
import { useDebouncedValue } from '@mantine/hooks'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { Notice } from '@/ui/Notice'
import type { ModelValues } from './modelValues'

export const Destination = graphql(`
  query Destination($protocol: ModelProtocol!, $baseUrl: String) {
    modelDestination(protocol: $protocol, baseUrl: $baseUrl) {
      host
      hosted
    }
  }
`)

export const destinationOf = ({ protocol, baseUrl }: ModelValues) => ({ protocol, baseUrl: baseUrl.trim() || null })

/** Says where the data goes, and asks for consent if that is outside the company's network. */
export function Consent({ form }: { form: UseFormReturnType<ModelValues> }) {
  const [settled] = useDebouncedValue(form.values, 250)
  const variables = destinationOf(settled)
  const noAddress = variables.protocol === 'OPENAI_CHAT' && !variables.baseUrl
  const [{ data }] = useQuery({ query: Destination, variables, pause: noAddress })
  if (!data || noAddress) return null

  const { host, hosted } = data.modelDestination
  if (!hosted) return <Notice tone="gray">{t('models.staysLocal', { host })}</Notice>
  return (
    <Notice>
      <Stack gap="xs">
        <Text>{t(form.values.embeds ? 'models.embeddingLeaves' : 'models.leaves', { host })}</Text>
        <Checkbox
          label={t('models.consent', { host })}
          fw={500}
          data-path="consent"
          error={form.errors.consent}
          checked={form.values.consent === host}
          onChange={(event) => form.setFieldValue('consent', event.currentTarget.checked ? host : '')}
        />
      </Stack>
    </Notice>
  )
}
