import { expect, test } from 'vitest'
import { isLocal, isUnencrypted } from './reach'

test.each([
  ['http://localhost:8080/invite?token=a', true, false],
  ['https://Tenure.LOCALHOST', true, false],
  ['http://127.0.0.1:8080', true, false],
  ['http://0.0.0.0:8080', true, false],
  ['http://[::1]:8080', true, false],
  ['http://192.168.1.20:8080', false, true],
  ['http://127.0.0.1.example.org', false, true],
  ['https://localhost.example.org', false, false],
  ['', false, false],
])('%s is local: %s, and unencrypted: %s', (address, local, unencrypted) => {
  expect([isLocal(address), isUnencrypted(address)]).toEqual([local, unencrypted])
})
