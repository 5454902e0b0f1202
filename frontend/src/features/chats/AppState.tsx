import { Stack, Text } from '@mantine/core'
import { t } from 'i18next'
import { formatTime } from '@/lib/dates'
import { Ago } from '@/ui/Ago'
import { Disclosure } from '@/ui/Disclosure'
import { Fact, Facts } from '@/ui/Facts'
import { Notice } from '@/ui/Notice'
import { Panel } from '@/ui/Page'
import { Row, Rows, RowText } from '@/ui/Rows'
import type { ChatApp } from './chatAppFields'
import { identity } from './identity'
import { ProjectChannels } from './ProjectChannels'
import { providers } from './providers'
import { SetUpSteps } from './SetUpSteps'
import { UnlinkButton } from './UnlinkButton'

export function AppState({ app }: { app: ChatApp }) {
  const { provider, organisation, enabled, socketMode, connected, endpoint, heardAt, trouble, links } = app
  const { name } = providers[provider]
  return (
    <>
      {trouble && (
        <Notice tone="red">
          {t('chats.trouble', { name, time: formatTime(trouble.since), detail: trouble.detail })}
        </Notice>
      )}
      <Panel>
        <Stack>
          <Facts>
            <Fact label={t('chats.field.organisation')}>{organisation}</Fact>
            {socketMode ? (
              <Fact label={t('chats.field.socketMode')}>
                {t(connected ? 'chats.connected' : enabled ? 'chats.connecting' : 'routines.off')}
              </Fact>
            ) : (
              <Fact label={t('chats.endpoint')}>{endpoint}</Fact>
            )}
            <Fact label={t('chats.heard')}>{heardAt ? <Ago time={heardAt} /> : t('chats.unheard')}</Fact>
          </Facts>
          {provider === 'SLACK' && <ProjectChannels app={app} />}
          {heardAt ? (
            <Disclosure lazy label={t('chats.showSteps')}>
              <SetUpSteps app={app} />
            </Disclosure>
          ) : (
            <SetUpSteps app={app} />
          )}
        </Stack>
      </Panel>
      <Text fw={600}>{t('chats.linked')}</Text>
      {links.length ? (
        <Rows>
          {links.map((link) => (
            <Row key={link.id}>
              <RowText title={link.account?.name} detail={identity(link)} />
              <UnlinkButton link={link} />
            </Row>
          ))}
        </Rows>
      ) : (
        <Text c="dimmed">{t('chats.nobodyLinked', { name })}</Text>
      )}
    </>
  )
}
