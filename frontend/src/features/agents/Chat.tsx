import { useParams } from '@tanstack/react-router'
import { t } from 'i18next'
import { useMutation, useQuery } from 'urql'
import frame from '@/features/messages/messages.module.css'
import { graphql } from '@/lib/api/graphql'
import { useAction } from '@/lib/api/useAction'
import { useBrandOf } from '@/lib/session'
import { Missing, Pending } from '@/ui/states'
import { AgentFields } from './agentFields'
import { Composer } from './Composer'
import { Pane } from './Pane'
import { RunFields } from './runFields'
import { RunView } from './RunView'

const AgentChat = graphql(
  `
    query AgentChat($id: ID!) {
      agentChat(id: $id) {
        id
        brandId
        title
        state
        agent {
          ...AgentFields
        }
        runs {
          ...AgentRunFields
        }
      }
    }
  `,
  [AgentFields, RunFields],
)

const ContinueAgentChat = graphql(`
  mutation ContinueAgentChat($id: ID!, $message: String!) {
    continueAgentChat(id: $id, message: $message) {
      id
    }
  }
`)

const StopAgentChat = graphql(`
  mutation StopAgentChat($id: ID!) {
    stopAgentChat(id: $id) {
      id
    }
  }
`)

const DeleteAgentChat = graphql(`
  mutation DeleteAgentChat($id: ID!) {
    deleteAgentChat(id: $id)
  }
`)

export function Chat() {
  const { chatId: id } = useParams({ from: '/shell/agents/$chatId' })
  const [{ data, error }] = useQuery({ query: AgentChat, variables: { id } })
  const [, send] = useMutation(ContinueAgentChat)
  const [stop] = useAction(StopAgentChat)
  const [remove] = useAction(DeleteAgentChat)
  const chat = data?.agentChat
  useBrandOf(chat?.brandId)
  if (!chat) return <div className={frame.centered}>{data && !error ? <Missing /> : <Pending error={error} />}</div>

  const { title, agent, state, runs } = chat
  return (
    <Pane
      title={title}
      agent={agent}
      deletion={{ label: t('agents.deleteChat'), hint: t('agents.deleteChatHint'), run: () => remove({ id }) }}
      composer={
        <Composer
          id={id}
          agentName={agent.name}
          onSend={(message) => send({ id, message })}
          onStop={state ? () => stop({ id }) : undefined}
        />
      }
    >
      {runs.map((run) => (
        <RunView key={run.id} run={run} agentName={agent.name} />
      ))}
    </Pane>
  )
}
