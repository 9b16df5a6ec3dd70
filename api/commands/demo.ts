import type { Config } from '../config.ts'
import { fillWithSamples } from '../demo/fill.ts'
import { OperatorError } from '../errors.ts'
import { makePassword, setPassword } from '../services/sessions/password.ts'
import { DataFolder } from '../store/data-folder.ts'
import { identityFile, openIdentity } from '../store/identity.ts'
import { serveWith } from './serve.ts'

/** Serves samples from a folder of their own, beside the real one. No e-mail leaves it. */
export async function demo(config: Config): Promise<void> {
  const folder = new DataFolder(`${config.dataDir}-demo`)
  if ((await folder.list('')).length > 0 && !(await identityFile(folder).read())?.isDemo) {
    throw new OperatorError(`${folder.root} exists and is not a demo folder. Move it, or choose another DATA_DIR.`)
  }
  await openIdentity(folder, true)
  const settings = { ...config, dataDir: folder.root, publicUrl: undefined, smtpUrl: undefined, snapshots: 0 }
  await serveWith(settings, async (services) => {
    if (services.stores.orders.index.all.length === 0) {
      console.log('Making the sample orders and their papers...')
      await fillWithSamples(services)
    }
    const password = config.ownerPassword ?? makePassword()
    await setPassword(folder, password)
    return [
      config.ownerPassword ? `Owner's password: as in OWNER_PASSWORD` : `Owner's password: ${password}`,
      'This is a demo: all its orders and visits are samples. Delete its folder to start afresh.',
    ]
  })
}
