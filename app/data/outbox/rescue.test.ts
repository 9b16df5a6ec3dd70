import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { makeBackup } from '#api/store/backup/make-backup.ts'
import { restoreBackup } from '#api/store/backup/restore.ts'
import { startShop, temporaryFolder } from '#api/testing/test-shop.ts'
import { refreshSnapshot } from '../snapshot.ts'
import { offline, openTab, order } from '../testing/test-tab.ts'
import { makeRescueFile } from './rescue.ts'

async function rescueFileFor(shop) {
  const tab = openTab(shop)
  await refreshSnapshot(tab)
  tab.network = offline
  await order(tab)
  return (await makeRescueFile(tab)).text()
}
const imported = async (shop, file) => (await (await shop.signIn()).post('/api/owner/rescue', file)).body

test('a file is sealed without crypto.subtle, and only its own shop opens it', async () => {
  const [shop, other] = [await startShop(), await startShop()]
  const subtle = vi.spyOn(crypto, 'subtle', 'get').mockReturnValue(undefined)
  onTestFinished(() => subtle.mockRestore())
  const file = await rescueFileFor(shop)
  subtle.mockRestore()
  expect(JSON.parse(file)).toEqual({ format: 2, sealed: expect.stringMatching(/^-----BEGIN AGE ENCRYPTED FILE/) })
  expect(JSON.stringify((await shop.get('/api/shop')).body)).not.toContain('AGE-SECRET')
  expect((await imported(other, file)).code).toBe('cannot_unseal')
  expect((await imported(shop, `${file.slice(0, -200)}"}`)).code).toBe('cannot_unseal')
  expect((await imported(shop, file)).orders).toMatchObject([{ outcome: 'imported' }])
})

test('a device that has never heard the key makes no file', async () => {
  const tab = openTab({ url: '' })
  await order(tab)
  expect(await makeRescueFile(tab)).toBeUndefined()
})

test('after a restore on a new server, files sealed for the old one and for the new one both open', async () => {
  const [old, fresh] = [await startShop(), await startShop()]
  const files = [await rescueFileFor(old), await rescueFileFor(fresh)]
  const backup = await makeBackup(old.services.stores.folder, join(await temporaryFolder(), 'backup'))
  await fresh.stop()
  await restoreBackup(backup, fresh.dataDir)
  await fresh.restart()
  for (const file of files) expect((await imported(fresh, file)).orders).toMatchObject([{ outcome: 'imported' }])
})
