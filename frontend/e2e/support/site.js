import { once } from 'node:events'
import { createServer } from 'node:http'

const page = (title, body, head = '') =>
  `<!doctype html><html><head><title>${title}</title>${head}</head><body>${body}</body></html>`

/** A town's site with tenders and their feed, a help centre, and a stock figure. Tests change `tenders` and `down`. */
export async function startSite() {
  const site = { tenders: { roof: 'Roof of the town hall' }, down: false }
  const listed = (write) => Object.entries(site.tenders).map(write).join('')
  const item = ([id, title]) => `<item><guid>${id}</guid><title>${title}</title><link>${site.url}/t/${id}</link></item>`
  const html = 'text/html; charset=utf-8'
  const routes = {
    '/tenders': () => [
      html,
      page(
        'Tenders',
        `<ul>${listed(([, title]) => `<li>${title}</li>`)}</ul>`,
        '<link rel="alternate" type="application/rss+xml" href="/tenders.rss">',
      ),
    ],
    '/tenders.rss': () => [
      'application/rss+xml',
      `<rss version="2.0"><channel><title>Tenders feed</title>${listed(item)}</channel></rss>`,
    ],
    '/help/': () => [html, page('Help', '<p>Ask us. <a href="returns">Returns</a> <a href="gone">Gone</a></p>')],
    '/help/returns': () => [html, page('Returning a parcel', '<p>Parcels come back within 14 days.</p>')],
    '/stock': () => ['application/json', '{"left":12}'],
  }
  const server = createServer((request, response) => {
    const [type, body] = routes[request.url.split('?')[0]]?.() ?? []
    if (!body) return response.writeHead(404).end()
    response.writeHead(site.down ? 503 : 200, { 'Content-Type': type }).end(body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  site.url = `http://127.0.0.1:${server.address().port}`
  site.stop = () => server.close().closeAllConnections()
  return site
}
