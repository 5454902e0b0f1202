import { IconSparkles } from '@tabler/icons-react'
import { useNavigate, useParams } from '@tanstack/react-router'
import { t } from 'i18next'
import { useMutation } from 'urql'
import frame from '@/features/messages/messages.module.css'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { Empty, Missing, Pending } from '@/ui/states'
import { useMyAgents } from './agentFields'
import { Composer } from './Composer'
import { Pane } from './Pane'

const StartAgentChat = graphql(`
  mutation StartAgentChat($agentId: ID!, $message: String!) {
    startAgentChat(agentId: $agentId, message: $message) {
      id
    }
  }
`)

const DeleteAgent = graphql(`
  mutation DeleteAgent($id: ID!) {
    deleteAgent(id: $id)
  }
`)

export function NewChat() {
  const { agentId } = useParams({ from: '/shell/agents/with/$agentId' })
  const { data, error, stale } = useMyAgents()
  const navigate = useNavigate()
  const [, start] = useMutation(StartAgentChat)
  const [remove] = useAction(DeleteAgent)
  const agent = data?.agents.find(({ id }) => id === agentId)
  if (!agent) return <div className={frame.centered}>{data && !stale ? <Missing /> : <Pending error={error} />}</div>

  async function send(message: string) {
    const result = await start({ agentId, message })
    if (result.data) await navigate({ to: '/agents/$chatId', params: { chatId: result.data.startAgentChat.id } })
    return result
  }

  return (
    <Pane
      title={agent.name}
      agent={agent}
      deletion={{ label: t('agents.delete'), hint: t('agents.deleteHint'), run: () => remove({ id: agentId }) }}
      composer={<Composer id={agentId} agentName={agent.name} onSend={send} />}
    >
      <Empty icon={IconSparkles} title={t('agents.newChat')} hint={t(`agents.levelHint.${agent.effectiveLevel}`)} />
    </Pane>
  )
}
