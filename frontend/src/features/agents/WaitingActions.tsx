import { Stack, Text, UnstyledButton } from '@mantine/core'
import { IconMoodCheck, IconSparkles } from '@tabler/icons-react'
import { t } from 'i18next'
import { useState } from 'react'
import { Ago } from '@/ui/Ago'
import { ButtonLink, TextLink } from '@/ui/links'
import { Rows, RowText, ShowMore } from '@/ui/Rows'
import { Empty, Pending } from '@/ui/states'
import { ActionView } from './ActionView'
import classes from './agents.module.css'
import { useWaitingActions } from './useWaitingActions'

/** What the viewer's own agents wait for. No other opens by itself once one is decided, so none slides under a finger. */
export function WaitingActions() {
  const list = useWaitingActions()
  const [openId, setOpenId] = useState<string | null>()
  if (!list.data) return <Pending error={list.error} />
  if (openId === undefined && list.data[0] && !list.stale) setOpenId(list.data[0].id)
  if (!list.data.length)
    return (
      <Empty icon={IconMoodCheck} title={t('agents.nothingWaits')} hint={t('agents.nothingWaitsHint')}>
        <ButtonLink to="/agents" variant="default">
          {t('agents.goTo')}
        </ButtonLink>
      </Empty>
    )
  return (
    <Stack gap="xs">
      <Rows>
        {list.data.map((action) => {
          const { id, title, chat, createdAt } = action
          const toChat = (
            <TextLink to="/agents/$chatId" params={{ chatId: chat.id }}>
              {t('agents.openChat')}
            </TextLink>
          )
          return (
            <li key={id}>
              <UnstyledButton
                data-row
                className={classes.row}
                aria-expanded={id === openId}
                onClick={() => setOpenId(id === openId ? null : id)}
              >
                <IconSparkles size={18} />
                <RowText title={chat.title} detail={`${chat.agent.name} · ${title}`} />
                <Text size="xs" c="dimmed">
                  <Ago time={createdAt} />
                </Text>
              </UnstyledButton>
              {id === openId && (
                <div className={classes.opened}>
                  <ActionView action={action} agentName={chat.agent.name} aside={toChat} />
                </div>
              )}
            </li>
          )
        })}
      </Rows>
      <ShowMore list={list} />
    </Stack>
  )
}
