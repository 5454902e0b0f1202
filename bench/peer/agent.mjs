// The tasks of the bench on LangGraph: a model node and a tool node, with a checkpoint after each.
// It reads lines of [order, details] and answers each with one line of JSON.
import { createRequire } from 'node:module'
import { createInterface } from 'node:readline'
import { ChatAnthropic } from '@langchain/anthropic'
import { HumanMessage, SystemMessage } from '@langchain/core/messages'
import { tool } from '@langchain/core/tools'
import { END, MessagesDeltaValue, MessagesValue, START, StateGraph, StateSchema } from '@langchain/langgraph'
import { PostgresSaver } from '@langchain/langgraph-checkpoint-postgres'
import { ToolNode } from '@langchain/langgraph/prebuilt'
import pg from 'pg'
import { z } from 'zod'

const textOf = (content) => (typeof content === 'string' ? content : content.map(({ text }) => text).join('\n\n'))
const thread = (title) => ({ configurable: { thread_id: title } })

function toolsFor(shopUrl) {
  const getOrder = async ({ arguments: { id } }) => (await fetch(`${shopUrl}/orders/${id}`)).text()
  const multiply = ({ expression }) => String(expression.split('*').reduce((product, factor) => product * factor, 1))
  return [
    tool(() => 'Your plan is posted.', { name: 'take_on', schema: z.object({ plan: z.string() }) }),
    tool(getOrder, {
      name: 'invoke_operation',
      schema: z.object({ operation: z.string(), arguments: z.object({ id: z.string() }) }),
    }),
    tool(multiply, { name: 'calculate', schema: z.object({ expression: z.string() }) }),
    tool(() => 'Your report is handed in.', { name: 'report', schema: z.object({ text: z.string() }) }),
  ]
}

// The model gets the system prompt and the tools of one of Tenure's requests. Neither is part of the state.
function graphFor(messages, { url, request }, checkpointer) {
  const model = new ChatAnthropic({
    model: request.model,
    maxTokens: 4096,
    anthropicApiUrl: url,
    apiKey: 'stand-in-key',
    maxRetries: 0,
  }).bindTools(request.tools)
  const system = new SystemMessage(textOf(request.system))
  return new StateGraph(new StateSchema({ messages }))
    .addNode('model', async (state) => ({ messages: [await model.invoke([system, ...state.messages])] }))
    .addNode('tools', new ToolNode(toolsFor(url), { handleToolErrors: false }))
    .addEdge(START, 'model')
    .addEdge('model', 'tools')
    .addConditionalEdges('tools', (state) => (state.messages.at(-1).name === 'report' ? END : 'model'))
    .compile({ checkpointer })
}

let pool, graphs, briefing

const orders = {
  async start(details) {
    pool = new pg.Pool({ connectionString: details.databaseUrl, max: details.connections, idleTimeoutMillis: 0 })
    const checkpointer = new PostgresSaver(pool)
    await checkpointer.setup()
    graphs = {
      default: graphFor(MessagesValue, details, checkpointer),
      delta: graphFor(MessagesDeltaValue, details, checkpointer),
    }
    const sample = details.request.messages.map(({ content }) => textOf(content)).join('\n\n')
    briefing = (title) => new HumanMessage(sample.replaceAll(details.title, title))
    return createRequire(import.meta.url)('@langchain/langgraph/package.json').version
  },

  async work({ mode, members }) {
    const workThrough = async (titles) => {
      for (const title of titles) {
        const options = { ...thread(title), durability: 'sync', recursionLimit: 1000 }
        await graphs[mode].invoke({ messages: [briefing(title)] }, options)
      }
    }
    await Promise.all(members.map(workThrough))
    return null
  },

  // Counts the tool results that can be read back from the threads that have ended.
  async count({ mode, members }) {
    let results = 0
    for (const title of members.flat()) {
      const { values, next } = await graphs[mode].getState(thread(title))
      if (next.length === 0) results += values.messages.filter(({ type }) => type === 'tool').length
    }
    return results
  },
}

for await (const line of createInterface({ input: process.stdin })) {
  const [order, details] = JSON.parse(line)
  console.log(JSON.stringify(await orders[order](details)))
}
await pool?.end()
