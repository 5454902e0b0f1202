import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

export const takeOn = ['take_on', { plan: 'I will look into it.' }]
export const ask = (question) => ['ask', { question }]
export const report = (text) => ['report', { text }]
/** A member with a job profile ticks its checklist, which has at most 12 points. */
export const checkedReport = (text) => ['report', { text, checklist: Array.from({ length: 12 }, (_, i) => `${i + 1}`) }]
/** The call is never answered, so the member stays at work. */
export const hang = () => new Promise(() => {})
/** An answer without a tool call. */
export const prose = []
export const says = (text) => [null, text]

const say = (content) => ({ finish_reason: 'stop', message: { role: 'assistant', content } })

/**
 * An OpenAI-compatible chat server that plays a script per task title. A step is [tool, arguments], or a function of
 * the conversation's text that returns one. The conversation tells how far a script is, so a repeated call gets the
 * same step, and the last step is played for ever. Asked for a lesson, it finds none unless `learns` gave it one.
 * Nothing at a watched source matters, unless `judges` says so.
 */
export async function startModel() {
  const scripts = new Map([['This is a connection test', [['confirm', { word: 'ready' }]]]])
  const lessons = new Map()
  const verdicts = new Map()

  async function reply({ messages, tools }) {
    const conversation = JSON.stringify(messages)
    if (!tools?.length && conversation.includes('"You turn')) {
      return say([...lessons].findLast(([cue]) => conversation.includes(cue))?.[1] ?? 'NONE')
    }
    if (!tools?.length && conversation.includes('"You judge')) {
      return say([...verdicts].findLast(([cue]) => conversation.includes(cue))?.[1] ?? 'NONE')
    }
    const [, steps] = [...scripts].findLast(([cue]) => conversation.includes(cue)) ?? ['', [takeOn, report('Done.')]]
    const step = steps[messages.filter(({ role }) => role === 'assistant').length] ?? steps.at(-1)
    const [name, input] = typeof step === 'function' ? await step(conversation) : step
    if (!name) return say(input ?? 'Let me think about it.')
    const call = { id: `call_${randomUUID()}`, type: 'function', function: { name, arguments: JSON.stringify(input) } }
    return { finish_reason: 'tool_calls', message: { role: 'assistant', content: null, tool_calls: [call] } }
  }

  const server = createServer(async (request, response) => {
    const body = await json(request).catch(() => null)
    if (!body) return response.destroy()
    response.setHeader('Content-Type', 'application/json')
    if (request.headers.authorization === 'Bearer wrong') {
      return response
        .writeHead(401)
        .end(JSON.stringify({ error: { message: 'Incorrect API key', code: 'invalid_api_key' } }))
    }
    const usage = { prompt_tokens: 1000, completion_tokens: 100, total_tokens: 1100 }
    const choices = [{ index: 0, ...(await reply(body)) }]
    response.end(JSON.stringify({ id: randomUUID(), object: 'chat.completion', model: body.model, choices, usage }))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  return {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    plays: (title, steps) => scripts.set(`# Task: ${title}`, steps),
    /** A script for any work whose conversation holds `cue`, such as a message or a quick question. */
    answers: (cue, steps) => scripts.set(cue, steps),
    learns: (cue, answer) => lessons.set(cue, answer),
    judges: (cue, answer) => verdicts.set(cue, answer),
    stop() {
      server.closeAllConnections()
      server.close()
    },
  }
}
