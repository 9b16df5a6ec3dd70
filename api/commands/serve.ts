import { once } from 'node:events'
import { pathTo } from '#domain/routes.ts'
import type { Config } from '../config.ts'
import { startServer } from '../server.ts'
import { ensurePassword } from '../services/password.ts'

/** Serves until the process is told to stop. */
export async function serve(config: Config): Promise<void> {
  const stopSignal = Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')])
  let newPassword: string | undefined
  const server = await startServer(config, async (folder) => {
    newPassword = await ensurePassword(folder, config.ownerPassword)
  })
  const lines = [
    `Bullcup is serving at ${server.url}`,
    `Data folder: ${config.dataDir}`,
    `Owner's panel: ${pathTo('owner', 'en')}`,
    ...(newPassword ? [`Owner's password (shown only this once): ${newPassword}`] : []),
  ]
  console.log(lines.join('\n'))
  await stopSignal
  await server.close()
}
