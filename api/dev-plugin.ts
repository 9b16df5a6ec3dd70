import { fileURLToPath } from 'node:url'
import type { Plugin, ViteDevServer } from 'vite'
import type { Handler } from './http/listener.ts'

interface RunningServer {
  handle: Handler
  close(): Promise<void>
}

const SERVER_SOURCES = /\/(api|app\/domain)\/.*\.ts$|\/(mail|documents)\.po$/

async function start(vite: ViteDevServer): Promise<RunningServer> {
  const { startForDevelopment } = await vite.ssrLoadModule(fileURLToPath(new URL('dev-server.ts', import.meta.url)))
  return startForDevelopment(vite.resolvedUrls?.local[0])
}

/** Serves the API inside `vite`, and starts it again when one of its files changes. */
export function devApi(): Plugin {
  let running: Promise<RunningServer> | undefined
  let stopped: Promise<unknown> = Promise.resolve()

  function stop(): Promise<unknown> {
    if (running) stopped = running.then((server) => server.close()).catch(() => {})
    running = undefined
    return stopped
  }

  return {
    name: 'bullcup-api',
    apply: 'serve',
    configureServer(vite) {
      vite.watcher.on('change', (file) => SERVER_SOURCES.test(file.replaceAll('\\', '/')) && stop())
      vite.middlewares.use((request, response, next) => {
        if (!request.url?.startsWith('/api/')) return next()
        running ??= stopped.then(() => start(vite))
        running
          .then((server) => server.handle(request, response))
          .catch((error) => {
            stop()
            next(error)
          })
      })
    },
    async closeBundle() {
      await stop()
    },
  }
}
