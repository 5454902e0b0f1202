import { Anchor, Button, Group, Radio, Stack, Text } from '@mantine/core'
import { IconDownload } from '@tabler/icons-react'
import { t } from 'i18next'
import { useAction } from '@/lib/api/useAction'
import { useSession } from '@/lib/session'
import { SaveChatApp, type ChatApp } from './chatAppFields'
import classes from './chats.module.css'
import { Copyable } from './Copyable'
import { CredentialsForm } from './CredentialsForm'

const outside = { target: '_blank', rel: 'noopener noreferrer' }

/** What to do in the chat, in order. An app that is set up shows the same steps without their inputs. */
export function SetUpSteps({ app }: { app: ChatApp }) {
  const Steps = { SLACK: SlackSteps, TEAMS: TeamsSteps }[app.provider]
  return (
    <ol className={classes.steps}>
      <Steps app={app} />
      <li>{t('chats.steps.link')}</li>
    </ol>
  )
}

function SlackSteps({ app }: { app: ChatApp }) {
  const { brand } = useSession()
  const [save] = useAction(SaveChatApp)
  return (
    <>
      {!app.isSetUp && (
        <li>
          <Radio.Group
            label={t('chats.way')}
            value={app.socketMode ? 'socket' : 'address'}
            onChange={(way) => save({ input: { brandId: brand.id, provider: 'SLACK', socketMode: way === 'socket' } })}
          >
            <Stack gap="xs" mt={6}>
              <Radio value="socket" label={t('chats.field.socketMode')} description={t('chats.socketHint')} />
              <Radio value="address" label={t('chats.byAddress')} description={t('chats.byAddressHint')} />
            </Stack>
          </Radio.Group>
        </li>
      )}
      <li>
        <Text>
          {t('chats.steps.manifest')}{' '}
          <Anchor href="https://api.slack.com/apps?new_app=1" underline="always" {...outside}>
            {t('chats.steps.openSlack')}
          </Anchor>
        </Text>
        <Copyable label={t('chats.manifest')} value={app.manifest ?? ''} long />
      </li>
      <li>
        <Text>{t(app.socketMode ? 'chats.steps.socketTokens' : 'chats.steps.addressTokens')}</Text>
        {!app.isSetUp && <CredentialsForm key={String(app.socketMode)} app={app} />}
      </li>
      {!app.socketMode && <li>{t('chats.steps.verify')}</li>}
      <li>{t('chats.steps.invite')}</li>
    </>
  )
}

function TeamsSteps({ app }: { app: ChatApp }) {
  return (
    <>
      <li>{t('chats.steps.bot')}</li>
      <li>
        <Text>{t('chats.steps.endpoint')}</Text>
        <Copyable label={t('chats.endpoint')} value={app.endpoint} />
      </li>
      <li>
        <Text>{t('chats.steps.secret')}</Text>
        {!app.isSetUp && <CredentialsForm app={app} />}
      </li>
      <li>
        <Text>{t('chats.steps.upload')}</Text>
        {app.packageUrl && (
          <Group>
            <Button
              component="a"
              href={app.packageUrl}
              download
              variant="default"
              leftSection={<IconDownload size={16} />}
            >
              {t('chats.download')}
            </Button>
          </Group>
        )}
      </li>
    </>
  )
}
