import type { Plugin } from 'vite'

/** In development every page opens in the offline shell, which Vite can reload hot. */
export function devShell(): Plugin {
  return {
    name: 'dev-shell',
    configureServer({ middlewares }) {
      middlewares.use((request, _response, next) => {
        const isPage = request.headers.accept?.includes('text/html') && !request.url?.startsWith('/api/')
        if (isPage) request.url = '/shell.html'
        next()
      })
    },
  }
}
