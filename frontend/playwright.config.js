import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { defineConfig } from '@playwright/test'

const folders = (process.env.PATH ?? '').split(delimiter)
// The headless shell draws no window around a page, which saves a third of the time.
const browsers = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
  folders.map((folder) => join(folder, name)),
)

// Fewer processes, and no costly optimising of scripts in pages that live for seconds.
const frugal = ['--in-process-gpu', '--enable-features=NetworkServiceInProcess2', '--js-flags=--no-turbofan']

export default defineConfig({
  testDir: 'e2e',
  // Stories often wait, so one more runs than a small machine has cores.
  workers: 3,
  fullyParallel: true,
  forbidOnly: !!process.env.CI,
  // A test that passes at its second try is reported as flaky.
  retries: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    locale: 'en-GB',
    timezoneId: 'Europe/Berlin',
    reducedMotion: 'reduce',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    // Without one on the PATH, Playwright looks for the browser that it installed itself.
    launchOptions: { executablePath: browsers.find(existsSync), args: ['--disable-gpu', '--disable-quic', ...frugal] },
  },
})
