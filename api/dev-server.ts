import { ownerPasswordLines } from './commands/serve.ts'
import { readConfig } from './config.ts'
import { readEnvironment } from './environment.ts'
import { type RunningServer, startServer } from './server.ts'

/** The API without the pages, for `dev-plugin.ts`. Vite loads this file, so it is compiled like the app. */
export function startForDevelopment(viteUrl: string | undefined): Promise<RunningServer> {
  const config = readConfig({ PUBLIC_URL: viteUrl, SNAPSHOTS: '0', ...readEnvironment(), PORT: '0' })
  return startServer(config, async (services) => {
    for (const line of await ownerPasswordLines(services)) console.log(line)
  })
}
