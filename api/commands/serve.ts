import { pathTo } from '#domain/site/routes.ts'
import type { Config } from '../config.ts'
import { startServer } from '../server.ts'
import type { Services } from '../services/services.ts'
import { ensurePassword } from '../services/sessions/password.ts'

/** Serves until the process is told to stop. The lines that `prepare` gives are printed after the address. */
export async function serveWith(config: Config, prepare: (services: Services) => Promise<string[]>): Promise<void> {
  // The handlers stay, because npm passes on a Ctrl-C that the terminal has already sent.
  const stopSignal = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve))
  let lines: string[] = []
  const server = await startServer(config, async (services) => {
    lines = await prepare(services)
  })
  const places = [`Data folder: ${config.dataDir}`, `Owner's panel: ${server.url}${pathTo('owner', 'en')}`]
  console.log([`Bullcup is serving at ${server.url}`, ...places, ...lines].join('\n'))
  await stopSignal
  await server.close()
}

/** Makes sure that there is a password, and announces one that was made just now. */
export async function ownerPasswordLines({ config, stores }: Services): Promise<string[]> {
  const made = await ensurePassword(stores.folder, config.ownerPassword)
  return made ? [`Owner's password (shown only this once): ${made}`] : []
}

export function serve(config: Config): Promise<void> {
  return serveWith(config, ownerPasswordLines)
}
