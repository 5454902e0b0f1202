import { readFileSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { brotliCompress } from 'node:zlib'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

// The Host header stays as it is, so that the server's same-origin check passes.
const server = { target: 'http://127.0.0.1:8080', changeOrigin: false }

/** Fails the build when a Mantine component is used without its styles. */
const requireStyles = {
  name: 'require-mantine-styles',
  generateBundle(_, bundle) {
    const imports = readFileSync(new URL('src/ui/mantine.css', import.meta.url), 'utf8')
    const modules = Object.values(bundle).flatMap((chunk) => Object.entries(chunk.modules ?? {}))
    for (const [path, { renderedLength }] of modules) {
      const name = path.match(/@mantine\/core\/.*\/(\w+)\.module\.css/)?.[1]
      if (name && renderedLength && !imports.includes(`/${name}.layer.css`))
        this.error(`Import ${name} in src/ui/mantine.css.`)
    }
  },
}

/** Puts a Brotli copy beside each script and style sheet: smaller than the server can afford to make for each request. */
const precompress = {
  name: 'precompress',
  async writeBundle({ dir }, bundle) {
    const compress = async (path) => writeFile(`${path}.br`, await promisify(brotliCompress)(await readFile(path)))
    const names = Object.keys(bundle).filter((name) => /\.(js|css)$/.test(name))
    await Promise.all(names.map((name) => compress(join(dir, name))))
  },
}

export default defineConfig({
  plugins: [react(), requireStyles, precompress],
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  server: {
    proxy: {
      '/graphql': { ...server, ws: true },
      '/mcp': server,
      '/files': server,
      '/archives': server,
      '/hooks': server,
      '/exports': server,
    },
  },
  // Vite empties dist, and public/.keep puts back the tracked file that lets Go embed the folder before a build.
  build: {
    chunkSizeWarningLimit: 900,
    rolldownOptions: { onLog: (level, log, show) => log.code !== 'MODULE_LEVEL_DIRECTIVE' && show(level, log) },
  },
  test: { include: ['src/**/*.test.{js,jsx}'] },
})
