import type { Routine } from './routineQueries'

export type Signing = Pick<NonNullable<Routine['onWebhook']>, 'proof' | 'header' | 'prefix' | 'encoding'>

/** One word for a shell, whatever it holds. */
const quoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`

/** A shell script that calls a routine's webhook as its sender would. */
export function exampleRequest({ proof, header, prefix, encoding }: Signing, url: string, secret: string) {
  const body = `body='{"message":"Hello"}'`
  const post = (...headers: string[]) =>
    [
      `curl ${quoted(url)}`,
      ...["'Content-Type: application/json'", ...headers].map((each) => `-H ${each}`),
      '-d "$body"',
    ].join(' \\\n  ')
  const written = encoding === 'BASE64' ? '-binary | base64' : "-r | cut -d' ' -f1"
  const scripts = {
    SECRET_URL: [body, post('"Idempotency-Key: $(date +%s)"')],
    HMAC: [
      `secret=${quoted(secret)}`,
      body,
      `signature=$(printf %s "$body" | openssl dgst -sha256 -hmac "$secret" ${written})`,
      post(`${quoted(`${header}: ${prefix ?? ''}`)}"$signature"`),
    ],
    STANDARD: [
      `secret=${quoted(secret)}`,
      body,
      'time=$(date +%s)',
      `key=$(printf %s "\${secret#whsec_}" | base64 -d | od -An -vtx1 | tr -d ' \\n')`,
      'signature=$(printf %s "example-$time.$time.$body" | openssl dgst -sha256 -mac HMAC -macopt "hexkey:$key" -binary | base64)',
      post('"Webhook-Id: example-$time"', '"Webhook-Timestamp: $time"', '"Webhook-Signature: v1,$signature"'),
    ],
  }
  return scripts[proof].join('\n')
}
