import { createHash, createHmac, generateKeyPairSync, sign } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

const encode = (value) => Buffer.from(JSON.stringify(value)).toString('base64url')

/** An OpenID provider that at once signs in whoever `person` holds the claims of. */
export async function startProvider() {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 })
  const provider = { person: {} }
  let asked

  function idToken() {
    const standard = { iss: provider.url, aud: asked.get('client_id'), nonce: asked.get('nonce'), exp: 4e9 }
    const body = `${encode({ alg: 'RS256' })}.${encode({ ...standard, ...provider.person })}`
    return `${body}.${sign('sha256', Buffer.from(body), privateKey).toString('base64url')}`
  }

  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, provider.url)
    const answer = (body, status = 200) =>
      response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body))
    if (pathname === '/authorize') {
      asked = searchParams
      const back = new URLSearchParams({ code: 'the-code', state: asked.get('state') })
      return response.writeHead(302, { Location: `${asked.get('redirect_uri')}?${back}` }).end()
    }
    if (pathname === '/keys') return answer({ keys: [publicKey.export({ format: 'jwk' })] })
    if (pathname === '/token') {
      const verifier = new URLSearchParams(await text(request)).get('code_verifier')
      const proved = createHash('sha256').update(verifier).digest('base64url') === asked.get('code_challenge')
      return proved ? answer({ access_token: 'a', id_token: idToken() }) : answer({ error: 'invalid_grant' }, 400)
    }
    const { url } = provider
    answer({
      issuer: url,
      authorization_endpoint: `${url}/authorize`,
      token_endpoint: `${url}/token`,
      jwks_uri: `${url}/keys`,
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  provider.url = `http://127.0.0.1:${server.address().port}`
  provider.stop = () => server.close().closeAllConnections()
  return provider
}

/** What an authenticator app shows now for a key as the page spells it. */
export function presentCode(key) {
  const digits = [...key.replaceAll(' ', '')].map((letter) => 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'.indexOf(letter))
  const bytes = digits
    .map((digit) => digit.toString(2).padStart(5, '0'))
    .join('')
    .match(/.{8}/g)
  const step = Buffer.alloc(8)
  step.writeUInt32BE(Math.floor(Date.now() / 30_000), 4)
  const sum = createHmac('sha1', Buffer.from(bytes.map((bits) => parseInt(bits, 2))))
    .update(step)
    .digest()
  return String((sum.readUInt32BE(sum[19] & 15) & 0x7fffffff) % 1e6).padStart(6, '0')
}
