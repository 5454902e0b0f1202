import { Button, Group, Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { useQuery } from 'urql'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { keysOf } from '@/lib/i18n/texts'
import { useSession } from '@/lib/session'
import { Panel, Section } from '@/ui/Page'
import { Pending } from '@/ui/states'
import { AppActions } from './AppActions'
import { AppState } from './AppState'
import { ChatAppFields, SaveChatApp } from './chatAppFields'
import { providers, type Provider } from './providers'
import { SetUpSteps } from './SetUpSteps'

const ChatApps = graphql(
  `
    query ChatApps($brandId: ID!) {
      chatApps(brandId: $brandId) {
        ...ChatAppFields
      }
    }
  `,
  [ChatAppFields],
)

export function ChatSettings() {
  const { brand } = useSession()
  const [{ data, error }] = useQuery({ query: ChatApps, variables: { brandId: brand.id } })
  if (!data) return <Pending error={error} />
  return keysOf(providers).map((provider) => {
    const app = data.chatApps.find((saved) => saved.provider === provider)
    return (
      <Section key={provider} title={providers[provider].name} action={app && <AppActions app={app} />}>
        {app?.isSetUp ? (
          <AppState app={app} />
        ) : (
          <Panel>{app ? <SetUpSteps app={app} /> : <Invitation provider={provider} />}</Panel>
        )}
      </Section>
    )
  })
}

function Invitation({ provider }: { provider: Provider }) {
  const { brand } = useSession()
  const [save, saving] = useAction(SaveChatApp)
  const { name, icon: Picture } = providers[provider]
  return (
    <Stack gap="sm">
      <Text>{t('chats.hint', { name })}</Text>
      <Group>
        <Button
          variant="default"
          leftSection={<Picture size={16} />}
          loading={saving}
          onClick={() => save({ input: { brandId: brand.id, provider, socketMode: true } })}
        >
          {t('chats.setUp', { name })}
        </Button>
      </Group>
    </Stack>
  )
}
