// A small outside runtime. Where a real one would ask a model, it follows a script: it writes to Kim, and
// reports once the mail has gone. Given a configuration file, it does one lease for `tenure runtime`.
import { readFileSync, writeFileSync } from 'node:fs'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'

async function connect({ url, headers }) {
  const client = new Client({ name: 'small-runtime', version: '1.0.0' })
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }))
  await client.listTools() // From here on, the client checks each result against its tool's schema.
  return client
}

const withKey = (key) => connect({ url: process.env.TENURE_MCP_URL, headers: { Authorization: `Bearer ${key}` } })

/** Does one lease's work, and gives what that has cost. */
async function work(tools, briefing) {
  const calls = briefing.includes('The mail was sent.')
    ? [['report', { text: 'Kim knows.' }]]
    : [
        ['take_on', { plan: 'I will write to Kim.' }],
        ['send_email', { to: ['kim@example.org'], subject: 'Your order', body: 'It ships today.' }],
      ]
  for (const [index, [name, given]] of calls.entries()) {
    const result = await tools.callTool({ name, arguments: given, _meta: { 'tenure/callId': `call-${index}` } })
    if (result.isError) throw new Error(result.content[0].text)
    if (result._meta['tenure/lease'].ended) return 0.02
  }
  throw new Error('The lease should have ended.')
}

const [config] = process.argv.slice(2)
if (config) {
  const tools = await connect(JSON.parse(readFileSync(config, 'utf8')).mcpServers.tenure)
  writeFileSync(process.env.TENURE_COST_FILE, String(await work(tools, readFileSync(0, 'utf8'))))
  await tools.close()
} else {
  const queue = await withKey(process.env.TENURE_RUNTIME_KEY)
  for (;;) {
    const { lease } = (await queue.callTool({ name: 'lease_next', arguments: { waitSeconds: 25 } })).structuredContent
    if (!lease) continue
    const tools = await withKey(lease.key)
    await tools.callTool({ name: 'lease_cost', arguments: { total: await work(tools, lease.briefing) } })
    await tools.close()
  }
}
