import { once } from 'node:events'
import { createServer } from 'node:net'
import { createInterface } from 'node:readline'

const unquote = (word) => word.replace(/^"|"$/g, '')
const wordsOf = (line) => (line.match(/"[^"]*"|\S+/g) ?? []).map(unquote)

/** Whether a set such as 1:3,7 holds a number. */
const holds = (set, number) =>
  set.split(',').some((range) => {
    const [first, last = first] = range.split(':').map(Number)
    return first <= number && number <= last
  })

function matches({ uid, received }, criteria) {
  const day = (key) => Date.parse(`${criteria[criteria.indexOf(key) + 1].replaceAll('-', ' ')} UTC`)
  const set = criteria.find((word) => /^[\d:,]+$/.test(word))
  if (criteria.includes('SINCE') && received < day('SINCE')) return false
  if (criteria.includes('BEFORE') && received >= day('BEFORE')) return false
  return !set || holds(set, uid)
}

function describe({ uid, received, raw }, wanted) {
  const [, section] = wanted.match(/BODY\.PEEK\[(.*?)\]/) ?? []
  if (section === undefined) {
    const date = received.toUTCString().replace(/^\w+, (\d+) (\w+) (.*) GMT$/, '$1-$2-$3 +0000')
    return `${uid} FETCH (UID ${uid} RFC822.SIZE ${Buffer.byteLength(raw)} INTERNALDATE "${date}")`
  }
  const part = section ? `${raw.split('\r\n\r\n')[0]}\r\n\r\n` : raw
  return `${uid} FETCH (UID ${uid} BODY[${section}]<0> {${Buffer.byteLength(part)}}\r\n${part})`
}

/** An IMAP server that wants `password`. It knows only the commands that read, and refuses every other. */
export async function startImap() {
  const folders = { INBOX: [], Sent: [], Family: [] }

  function serve(socket) {
    let signedIn, open
    /** The untagged lines of the answer, or nothing for a refusal. */
    function answer([command, ...rest], line) {
      if (command === 'CAPABILITY') return ['CAPABILITY IMAP4rev1']
      if (command === 'LOGOUT') return ['BYE Goodbye']
      if (command === 'LOGIN') signedIn = rest[1] === self.password
      if (!signedIn) return
      if (command === 'LOGIN' || command === 'NOOP') return []
      if (command === 'LIST') return Object.keys(folders).map((name) => `LIST () "/" "${name}"`)
      if (command === 'EXAMINE') {
        open = [...folders[rest[0]]]
        return [`${open.length} EXISTS`, 'OK [UIDVALIDITY 1] Valid', `OK [UIDNEXT ${open.length + 1}] Next`]
      }
      if (command === 'UID' && rest[0] === 'SEARCH')
        return [['SEARCH', ...open.filter((mail) => matches(mail, rest)).map(({ uid }) => uid)].join(' ')]
      if (command === 'UID' && rest[0] === 'FETCH' && !line.includes('BODY['))
        return open.filter(({ uid }) => holds(rest[1], uid)).map((mail) => describe(mail, line))
    }

    socket.write('* OK [CAPABILITY IMAP4rev1] Ready\r\n')
    const reader = createInterface({ input: socket, crlfDelay: Infinity }).on('error', () => socket.destroy())
    reader.on('line', (line) => {
      const [tag, ...words] = wordsOf(line)
      const lines = answer(words, line)
      const outcome = lines ? 'OK Done' : signedIn ? 'BAD Unknown command' : 'NO [AUTHENTICATIONFAILED] Refused'
      socket.write([...(lines ?? []).map((each) => `* ${each}`), `${tag} ${outcome}`, ''].join('\r\n'))
    })
  }

  const server = createServer(serve)
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const self = {
    port: server.address().port,
    password: 'an app password',
    deliver(raw, { folder = 'INBOX', daysAgo = 0 } = {}) {
      folders[folder].push({
        uid: folders[folder].length + 1,
        raw,
        received: new Date(Date.now() - daysAgo * 86_400_000),
      })
    },
    stop: () => server.close(),
  }
  return self
}
