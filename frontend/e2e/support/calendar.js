import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

const escape = (data) => data.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
const resource = (href, properties) =>
  `<response><href>${href}</href><propstat><prop>${properties}</prop><status>HTTP/1.1 200 OK</status></propstat></response>`
const collection = (href, name) =>
  resource(href, `<resourcetype><collection/><C:calendar/></resourcetype><displayname>${name}</displayname>`)

/** A CalDAV server with an empty calendar "Family", and "Work", which holds `files`. It wants `password` from "kim". */
export async function startCalendar() {
  const files = new Map()
  let revision = 0
  const store = (path, data) => files.set(path, { data, etag: `"${++revision}"` })

  const server = createServer(async (request, response) => {
    const { method, url, headers } = request
    const body = await text(request)
    const stored = files.get(url)
    const list = (...resources) =>
      response
        .writeHead(207)
        .end(`<multistatus xmlns="DAV:" xmlns:C="urn:ietf:params:xml:ns:caldav">${resources.join('')}</multistatus>`)

    if (headers.authorization !== `Basic ${btoa(`kim:${self.password}`)}`) return response.writeHead(401).end()
    if (method === 'PROPFIND' && url === '/work/') return list(collection(url, 'Work'))
    if (method === 'PROPFIND' && url === '/')
      return list(resource(url, ''), collection('/family/', 'Family'), collection('/work/', 'Work'))
    if (method === 'REPORT') {
      const inside = [...files].filter(([path]) => path.startsWith(url))
      const properties = ({ etag, data }) =>
        `<getetag>${etag}</getetag><C:calendar-data>${escape(data)}</C:calendar-data>`
      return list(...inside.map(([path, file]) => resource(path, properties(file))))
    }
    if (method === 'GET' && stored) return response.writeHead(200, { ETag: stored.etag }).end(stored.data)
    if (method !== 'PUT') return response.writeHead(404).end()
    if (headers['if-match'] && headers['if-match'] !== stored?.etag) return response.writeHead(412).end()
    store(url, body)
    response.writeHead(stored ? 204 : 201).end()
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')

  const self = {
    url: `http://127.0.0.1:${server.address().port}`,
    password: 'an app password',
    /** Adds an hour to "Work". `start` is Berlin time, such as 2027-03-15 09:00. */
    add(title, start, ...more) {
      const event = [`UID:${revision}`, `SUMMARY:${title}`, 'DURATION:PT1H', ...more]
      event.push(`DTSTART;TZID=Europe/Berlin:${start.replace(/[-:]/g, '').replace(' ', 'T')}00`)
      const lines = ['BEGIN:VCALENDAR', 'VERSION:2.0', 'BEGIN:VEVENT', ...event, 'END:VEVENT', 'END:VCALENDAR', '']
      store(`/work/${revision}.ics`, lines.join('\r\n'))
    },
    contents: () => [...files.values()].map(({ data }) => data.replaceAll('\r\n ', '')).join(''),
    stop: () => server.close(),
  }
  return self
}
