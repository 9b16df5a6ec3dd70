import { pino } from 'pino'
import { createApp } from './app.ts'
import type { Config } from './config.ts'
import { listen } from './http/listener.ts'
import { loadSite } from './routes/pages.ts'
import { createServices, type Services } from './services/services.ts'
import { DataFolder } from './store/data-folder.ts'
import { lockFolder } from './store/folder-lock.ts'
import { openStores } from './store/stores.ts'

export interface RunningServer {
  url: string
  services: Services
  close(): Promise<void>
}

/** Opens the data folder and serves it. `prepare` runs once the folder is held, before any request is taken. */
export async function startServer(
  config: Config,
  prepare?: (folder: DataFolder) => Promise<unknown>,
): Promise<RunningServer> {
  const cleanUps = [await lockFolder(config.dataDir)]
  async function close(): Promise<void> {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp()
  }

  try {
    const log = pino({ level: config.logLevel, base: null, timestamp: pino.stdTimeFunctions.isoTime }, process.stdout)
    const site = config.buildDir ? await loadSite(config.buildDir) : undefined
    const stores = await openStores(new DataFolder(config.dataDir))
    const listener = await listen(config.host, config.port)
    cleanUps.push(listener.close)

    const services = createServices({ config, stores, log, origin: config.publicUrl ?? listener.url })
    const handle = createApp(services, site).callback()
    const prepared = Promise.resolve(prepare?.(stores.folder))
    listener.handleWith((request, response) =>
      prepared.then(
        () => handle(request, response),
        () => void response.destroy(),
      ),
    )
    await prepared

    services.mail.queue.start()
    cleanUps.push(() => services.mail.queue.stop())
    return { url: listener.url, services, close }
  } catch (error) {
    await close()
    throw error
  }
}
