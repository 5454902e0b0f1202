// Prints the bytes of script that a browser with an empty cache receives, signed out and signed in. The bench runs it.
import { chromium } from '@playwright/test'
import config from '../playwright.config.js'

const [url, email, password] = process.argv.slice(2)
const browser = await chromium.launch(config.use.launchOptions)

async function weigh(prepare, extraHTTPHeaders) {
  const context = await browser.newContext({ extraHTTPHeaders })
  await prepare?.(context)
  const page = await context.newPage()
  const sizes = []
  page.on('requestfinished', (request) => request.resourceType() === 'script' && sizes.push(request.sizes()))
  await page.goto(url, { waitUntil: 'networkidle' })
  await page.getByRole('heading', { level: 1 }).waitFor()
  return (await Promise.all(sizes)).reduce((sum, { responseBodySize }) => sum + responseBodySize, 0)
}

async function signIn({ request }) {
  const query = 'mutation ($email: String!, $password: String!) { signIn(email: $email, password: $password) { id } }'
  const answer = await request.post(`${url}/graphql`, { data: { query, variables: { email, password } } })
  const { errors } = await answer.json()
  if (errors) throw new Error(errors[0].message)
}

try {
  const homeWithGzip = await weigh(signIn, { 'Accept-Encoding': 'gzip' })
  console.log(JSON.stringify({ signIn: await weigh(), home: await weigh(signIn), homeWithGzip }))
} finally {
  await browser.close()
}
