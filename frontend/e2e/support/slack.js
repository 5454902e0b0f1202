import { createHmac } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

/** A workspace with Kim, the guest Gina, and the channel #project in which both are. */
export async function startSlack() {
  const slack = { token: 'xoxb-right', secret: 'a1b2c3', posts: [] }
  const users = {
    UKIM: { profile: { real_name: 'Kim Berger', email: 'kim.berger@example.org' } },
    UGINA: { is_restricted: true, profile: { real_name: 'Gina Guest' } },
  }
  const methods = {
    'auth.test': () => ({ team: 'Northwind', team_id: 'T1', user_id: 'UBOT' }),
    'users.info': ({ user }) => ({ user: { id: user, team_id: 'T1', ...users[user] } }),
    'conversations.open': () => ({ channel: { id: 'DKIM' } }),
    'conversations.info': ({ channel }) => ({
      channel: channel === 'DKIM' ? { is_im: true, user: 'UKIM' } : { is_channel: true, name: 'project' },
    }),
    'users.conversations': () => ({ channels: [{ id: 'CPROJECT', name: 'project' }] }),
    'conversations.members': () => ({ members: Object.keys(users) }),
    'chat.postMessage': (post) => ({ ts: `${slack.posts.push(post)}.0` }),
    'chat.update': () => ({}),
  }
  const server = createServer(async (request, response) => {
    const form = Object.fromEntries(new URLSearchParams(await text(request)))
    const isKnown = request.headers.authorization === `Bearer ${slack.token}`
    response.end(
      JSON.stringify(isKnown ? { ok: true, ...methods[request.url.slice(1)](form) } : { error: 'invalid_auth' }),
    )
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  let written = 0
  return Object.assign(slack, {
    url: `http://127.0.0.1:${server.address().port}`,
    async write(endpoint, channel, words) {
      const event = { type: 'message', user: 'UKIM', channel, text: words, ts: `${++written}.5` }
      const body = JSON.stringify({ type: 'event_callback', team_id: 'T1', event })
      const stamp = String(Math.floor(Date.now() / 1000))
      const signature = createHmac('sha256', slack.secret).update(`v0:${stamp}:${body}`).digest('hex')
      const headers = { 'X-Slack-Request-Timestamp': stamp, 'X-Slack-Signature': `v0=${signature}` }
      return (await fetch(endpoint, { method: 'POST', headers, body })).status
    },
    stop: () => server.close(),
  })
}
