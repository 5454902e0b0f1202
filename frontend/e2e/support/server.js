import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdtempSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect } from '@playwright/test'

const binary = process.env.TENURE_BINARY ?? fileURLToPath(new URL('../../../bin/tenure', import.meta.url))

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address()
  await once(probe.close(), 'close')
  return port
}

/** The real binary, on its own PostgreSQL and Redis in a temporary folder. */
export async function startServer(command = 'serve', settings = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'tenure-e2e-'))
  // Under root, PostgreSQL runs as another user, who must get through.
  chmodSync(folder, 0o755)
  const address = `127.0.0.1:${await freePort()}`
  const url = `http://${address}`
  // A developer's own settings must never point a test at their database.
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('TENURE_'))
  // The sites that tests read are on this machine.
  const env = {
    ...Object.fromEntries(inherited),
    TENURE_ADDR: address,
    TENURE_DATA_DIR: join(folder, 'data'),
    TENURE_FETCH_ALLOW: '127.0.0.1/32',
    ...settings,
  }
  let child
  let output = ''

  const running = () => child.exitCode === null && child.signalCode === null
  const waitFor = (check) => expect.poll(check, { timeout: 100_000, intervals: [100] })

  async function start() {
    child = spawn(binary, command.split(' '), { env })
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text))
    await once(child, 'spawn')
    await waitFor(async () => !running() || (await fetch(`${url}/readyz`).catch(() => ({}))).ok).toBe(true)
    expect(running(), output).toBe(true)
  }

  async function end(signal) {
    if (!running()) return
    child.kill(signal)
    await once(child, 'exit')
  }

  await start().catch(async (error) => {
    await end('SIGTERM')
    throw error
  })
  return {
    url,
    start,
    folder,
    run: (...args) => execFileSync(binary, args, { env, encoding: 'utf8' }),
    halt: () => end('SIGTERM'),
    kill: () => end('SIGKILL'),
    addWorker() {
      const worker = spawn(binary, ['worker'], { env, stdio: 'ignore' })
      const ended = once(worker, 'exit')
      return async () => {
        worker.kill()
        await ended
      }
    },
    async setUpLink() {
      await waitFor(() => output).toContain('/setup?token=')
      return output.match(/http\S+\/setup\?token=[\w-]+/)[0]
    },
    async stop() {
      await end('SIGTERM')
      rmSync(folder, { recursive: true, force: true, maxRetries: 10 })
    },
  }
}
