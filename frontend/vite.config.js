import { fileURLToPath } from 'node:url'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

// The Host header stays as it is, so that the server's same-origin check passes.
const server = { target: 'http://127.0.0.1:8080', changeOrigin: false }

export default defineConfig({
  plugins: [react()],
  resolve: { alias: { '@': fileURLToPath(new URL('src', import.meta.url)) } },
  server: { proxy: { '/graphql': { ...server, ws: true }, '/files': server } },
  // Vite empties dist, and public/.keep puts back the tracked file that lets Go embed the folder before a build.
  build: { chunkSizeWarningLimit: 900 },
  test: { include: ['src/**/*.test.{js,jsx}'] },
})
