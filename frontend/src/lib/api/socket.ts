import { createClient } from 'graphql-ws'
import { useSyncExternalStore } from 'react'

const pingEvery = 10_000
const pongWithin = 8_000

let lost = false
let pongDeadline: number | undefined
const listeners = new Set<() => void>()

function setLost(value: boolean) {
  lost = value
  listeners.forEach((listener) => listener())
}

export const socket = createClient({
  url: () => `${location.origin.replace(/^http/, 'ws')}/graphql`,
  keepAlive: pingEvery,
  lazyCloseTimeout: 60_000,
  retryAttempts: Infinity,
  shouldRetry: () => true,
  retryWait: (tries) => new Promise((done) => setTimeout(done, Math.min(250 * 2 ** tries, 2500) + Math.random() * 500)),
  on: {
    connected: () => setLost(false),
    closed: () => {
      clearTimeout(pongDeadline)
      setLost(true)
    },
    // A sleeping laptop or a changed network leaves a socket that is open but dead.
    ping: (received) => {
      if (!received) pongDeadline = window.setTimeout(() => socket.terminate(), pongWithin)
    },
    pong: (received) => {
      if (received) clearTimeout(pongDeadline)
    },
  },
})

function subscribe(listener: () => void) {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export const useConnectionLost = () => useSyncExternalStore(subscribe, () => lost)
