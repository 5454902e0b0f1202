// Calls tools with the official client, and prints the tools' names and each result as one JSON object.
// Arguments: the address, and a JSON list of calls. "$task" and "$question" stand for the ids last seen.
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'

const [address, calls] = process.argv.slice(2)
const client = new Client({ name: 'tenure-tests', version: '1' })
const errors = []
client.onerror = (error) => errors.push(error.message)
const headers = { Authorization: `Bearer ${process.env.TOKEN}` }
await client.connect(new StreamableHTTPClientTransport(new URL(address), { requestInit: { headers } }))

// Once it has listed the tools, the client checks each result against its tool's schema.
const { tools } = await client.listTools()
const results = []
let last = {}
for (const { name, arguments: given } of JSON.parse(calls)) {
  const known = { $task: last.id, $question: last.question?.id }
  const filled = Object.fromEntries(Object.entries(given).map(([key, value]) => [key, known[value] ?? value]))
  const result = await client.callTool({ name, arguments: filled })
  last = result.structuredContent?.task ?? result.structuredContent ?? last
  results.push(result)
}
console.log(JSON.stringify({ tools: tools.map(({ name }) => name), results, errors }))
await client.close()
