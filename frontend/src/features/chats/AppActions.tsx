import { Button, Group, Menu } from '@mantine/core'
import { IconKey, IconTrash } from '@tabler/icons-react'
import { t } from 'i18next'
import { OnOffSwitch } from '@/features/routines/OnOffSwitch'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { announce, complain } from '@/lib/toast'
import { ActionMenu } from '@/ui/ActionMenu'
import { confirmRemoval, openDialog } from '@/ui/dialogs'
import { SaveChatApp, type ChatApp } from './chatAppFields'
import { CredentialsForm } from './CredentialsForm'
import { providers } from './providers'

const TestChatApp = graphql(`
  mutation TestChatApp($id: ID!) {
    testChatApp(id: $id) {
      works
      text
    }
  }
`)
const RemoveChatApp = graphql(`
  mutation RemoveChatApp($id: ID!) {
    removeChatApp(id: $id)
  }
`)

export function AppActions({ app }: { app: ChatApp }) {
  const { id, provider, enabled, isSetUp } = app
  const { name } = providers[provider]
  const { brand } = useSession()
  const [save] = useAction(SaveChatApp)
  const [test, testing] = useAction(TestChatApp)
  const [remove] = useAction(RemoveChatApp)

  async function tryIt() {
    const trial = (await test({ id }))?.testChatApp
    if (trial?.works) announce(trial.text)
    else if (trial) complain(trial.text)
  }

  if (!isSetUp)
    return (
      <Button variant="subtle" color="gray" onClick={() => remove({ id })}>
        {t('common.cancel')}
      </Button>
    )
  return (
    <Group gap="xs">
      <OnOffSwitch on={enabled} onChange={(on) => save({ input: { brandId: brand.id, provider, enabled: on } })} />
      <Button variant="default" loading={testing} onClick={tryIt}>
        {t('chats.test')}
      </Button>
      <ActionMenu name={name}>
        <Menu.Item
          leftSection={<IconKey size={16} />}
          onClick={() => openDialog(t('chats.replace'), <CredentialsForm app={app} />, 520)}
        >
          {t('chats.replace')}
        </Menu.Item>
        <Menu.Item
          c="red"
          leftSection={<IconTrash size={16} />}
          onClick={() => confirmRemoval(name, t('chats.removeHint'), () => remove({ id }))}
        >
          {t('common.remove')}
        </Menu.Item>
      </ActionMenu>
    </Group>
  )
}
