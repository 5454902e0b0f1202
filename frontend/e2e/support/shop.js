import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

const object = (properties, required) => ({ type: 'object', properties, required })
const json = (schema) => ({ content: { 'application/json': { schema } } })
const string = { type: 'string' }
const parameters = [{ name: 'id', in: 'path', required: true, schema: string }]
const responses = { 200: { description: 'Done', ...json(object({ status: string, note: string })) } }
const operation = (operationId, summary, more) => ({ operationId, summary, parameters, responses, ...more })

/** The OpenAPI document of the shop. `refund` adds to the arguments of a refund. */
export const shopDocument = (refund) =>
  JSON.stringify({
    openapi: '3.1.0',
    info: { title: 'Shop', version: '1' },
    paths: {
      '/orders/{id}': {
        get: operation('getOrder', 'Look up an order'),
        delete: operation('deleteOrder', 'Delete an order'),
      },
      '/orders/{id}/notes': { get: operation('getOrderNotes', 'Read the notes of an order') },
      '/orders/{id}/refunds': {
        post: operation('refundOrder', 'Refund an order', {
          requestBody: { required: true, ...json(object({ amount: { type: 'integer' }, ...refund }, ['amount'])) },
        }),
      },
    },
  })

/** A shop that takes the token "sesame", and hands it out by OAuth consent. */
export async function startShop() {
  const shop = { calls: [], exchanges: 0, consents: true, order: { status: 'shipped', note: 'Pays late' } }
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, shop.url)
    const body = await text(request)
    const answer = (status, value) =>
      response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(value))
    if (pathname === '/authorize') {
      const outcome = shop.consents ? { code: 'one-time' } : { error: 'access_denied' }
      const query = new URLSearchParams({ state: searchParams.get('state'), ...outcome })
      return response.writeHead(302, { Location: `${searchParams.get('redirect_uri')}?${query}` }).end()
    }
    if (pathname === '/token') {
      shop.exchanges++
      return answer(200, { access_token: 'sesame', refresh_token: 'again', token_type: 'Bearer', expires_in: 3600 })
    }
    if (request.headers.authorization !== 'Bearer sesame') return answer(401, { error: 'Unknown token' })
    shop.calls.push(`${request.method} ${request.url} ${body}`.trim())
    answer(200, shop.order)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  shop.url = `http://127.0.0.1:${server.address().port}`
  shop.stop = () => server.close().closeAllConnections()
  return shop
}
