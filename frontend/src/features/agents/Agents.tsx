import { Button } from '@mantine/core'
import { useDocumentTitle } from '@mantine/hooks'
import { IconSparkles } from '@tabler/icons-react'
import { Outlet, useParams } from '@tanstack/react-router'
import { t } from 'i18next'
import frame from '@/features/messages/messages.module.css'
import { ButtonLink } from '@/ui/links'
import { Empty } from '@/ui/states'
import { useMyAgents } from './agentFields'
import { openAgentForm } from './AgentForm'
import { AgentList } from './AgentList'

/** The viewer's agents and conversations beside the open one. A narrow screen shows one pane at a time. */
export function Agents() {
  const { agentId, chatId } = useParams({ strict: false })
  const open = !!(agentId ?? chatId)
  return (
    <div className={frame.frame} data-open={open}>
      <AgentList alone={!open} />
      <div className={frame.stage}>
        <Outlet />
      </div>
    </div>
  )
}

export function NoChat() {
  const { data } = useMyAgents()
  useDocumentTitle(`${t('shell.agents')} · Tenure`)
  if (!data) return null
  const first = data.agents[0]
  return (
    <div className={frame.centered}>
      <Empty icon={IconSparkles} title={t('agents.intro')} hint={t('agents.introHint')}>
        {first ? (
          <ButtonLink to="/agents/with/$agentId" params={{ agentId: first.id }}>
            {t('agents.write', { name: first.name })}
          </ButtonLink>
        ) : (
          <Button onClick={() => openAgentForm()}>{t('agents.addFirst')}</Button>
        )}
      </Empty>
    </div>
  )
}
