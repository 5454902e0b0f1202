import { once } from 'node:events'
import { createServer as createWebServer } from 'node:http'
import { createServer } from 'node:net'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'

/** Decodes the words in a mail's headers, and its quoted-printable text. */
function readable(lines) {
  const head = lines.slice(0, lines.indexOf('')).join('\n').replaceAll('\n ', ' ')
  const body = lines.slice(lines.indexOf('')).join('\n').replaceAll('=\n', '')
  const words = head.replace(/=\?utf-8\?b\?(.*?)\?=/g, (_, word) => Buffer.from(word, 'base64').toString())
  return `${words}\n${body.replace(/(=[0-9A-F]{2})+/g, (bytes) => decodeURIComponent(bytes.replaceAll('=', '%')))}`
}

/** A mail server that keeps what it is given, as readable text. While it `refuses`, it takes no recipient. */
export async function startMailbox() {
  const all = []
  // Notices come by mail after a minute, so a slow run would find some among those of members.
  const mails = []
  const keep = (mail) => (/^From: "?Tenure\b/m.test(mail) ? [all] : [all, mails]).forEach((list) => list.push(mail))
  const server = createServer((socket) => {
    let lines
    const answer = (reply) => socket.write(`${reply}\r\n`)
    answer('220 Ready')
    const reader = createInterface({ input: socket, crlfDelay: Infinity }).on('error', () => socket.destroy())
    reader.on('line', (line) => {
      if (lines && line !== '.') return lines.push(line)
      if (mailbox.refuses && line.startsWith('RCPT')) return answer('550 No such mailbox')
      if (line.startsWith('EHLO')) return answer('250-Hello\r\n250 AUTH PLAIN')
      if (line.startsWith('AUTH')) return answer('235 Welcome')
      if (lines) keep(readable(lines))
      lines = line === 'DATA' ? [] : undefined
      answer({ DATA: '354 Go on', QUIT: '221 Bye' }[line] ?? '250 OK')
    })
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const serve = (admin, brandId) =>
    admin.send('saveMailServer', 'MailServerInput', {
      brandId,
      host: '127.0.0.1',
      port: server.address().port,
      security: 'NONE',
      fromAddress: 'hello@example.com',
    })
  const mailbox = { all, mails, serve, refuses: false, port: server.address().port, stop: () => server.close() }
  return mailbox
}

/** A company's own system. It keeps every call, and hangs up on those to /vanish. */
export async function startLedger() {
  const calls = []
  const server = createWebServer(async (request, response) => {
    const body = await text(request)
    calls.push({ path: request.url, ...(body && JSON.parse(body)) })
    if (request.url === '/vanish') return response.destroy()
    response.setHeader('Content-Type', 'application/json').end('{"ok":true}')
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')

  /** Connects it as "books", with a POST operation for each entry of `operations`: [title, parameters, class]. */
  async function connect(admin, brandId, operations) {
    const baseUrl = `http://127.0.0.1:${server.address().port}`
    const system = await admin.send('connectManually', 'ManualConnectionInput', { brandId, name: 'Books', baseUrl })
    for (const [name, [title, types, classified]] of Object.entries(operations)) {
      const parameters = Object.entries(types).map(([name, type]) => ({ name, type, in: 'BODY' }))
      const { id } = await admin.call(
        'mutation($id: ID!, $form: OperationFormInput!) { saveOperation(integrationId: $id, form: $form) { id } }',
        { id: system.id, form: { name, title, method: 'POST', path: `/${name}`, parameters } },
      )
      await admin.call('mutation($id: ID!, $class: ClassInput!) { classifyOperation(id: $id, class: $class) { id } }', {
        id,
        class: classified,
      })
    }
    return Object.keys(operations).map((name) => `books:/${name}`)
  }

  return { calls, connect, stop: () => server.close() }
}
