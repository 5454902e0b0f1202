import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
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

export default defineConfig({
  plugins: [react(), requireStyles],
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
