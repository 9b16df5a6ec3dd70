import { mkdir, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { startMailServer } from '../../testing/mail-server.ts'
import { startShop, type TestShop, temporaryFolder } from '../../testing/test-shop.ts'
import { DataFolder } from '../data-folder.ts'
import { inspect } from '../inspect.ts'
import { makeBackup } from './make-backup.ts'
import { findBackup, verifyBackup } from './manifest.ts'
import { restoreBackup } from './restore.ts'
import { snapshotDays, takeSnapshot } from './snapshots.ts'

const backUp = async (shop: TestShop) => makeBackup(new DataFolder(shop.dataDir), join(await temporaryFolder(), 'b'))
const idsIn = (shop: TestShop) => shop.services.stores.orders.index.all.map(({ id }) => id)

test('a backup made while orders stream in has every order acknowledged before it, and every kind of file', async () => {
  const shop = await startShop()
  await shop.services.stores.folder.write('another-part/file.bin', 'bytes')
  await shop.services.stores.folder.write('artwork/partial/half', 'by')
  await Promise.all(Array.from({ length: 45 }, () => shop.order()))
  const before = idsIn(shop)
  let isStreaming = true
  const stream = (async () => {
    while (isStreaming) await shop.order()
  })()
  const backup = await backUp(shop)
  isStreaming = false
  await stream

  const dataDir = await temporaryFolder()
  await restoreBackup(backup, dataDir)
  expect(idsIn(await startShop({ dataDir }))).toEqual(expect.arrayContaining(before))
  expect(await readFile(join(dataDir, 'another-part/file.bin'), 'utf8')).toBe('bytes')
  expect(Object.keys(backup.files)).not.toContain('artwork/partial/half')
})

test('after the disk is lost and restored, the epoch is new, replays come back, and no number is used twice', async () => {
  const shop = await startShop()
  const kept = (await shop.order()).body
  const backup = await backUp(shop)
  const issued = [kept.id]
  const epochs = new Set([(await shop.get('/api/health')).body.epoch])
  for (const _loss of [1, 2]) {
    const lost = (await shop.order()).body
    await shop.dispose()
    await restoreBackup(backup, shop.dataDir)
    await shop.restart()
    epochs.add((await shop.get('/api/health')).body.epoch)
    expect((await shop.order({}, kept.key)).body).toEqual(kept)
    issued.push(lost.id, (await shop.order({}, lost.key)).body.id)
    expect(idsIn(shop)).toHaveLength(2)
  }
  expect([new Set(issued).size, epochs.size]).toEqual([5, 3])
})

test('mail that was waiting in the backup does not go out after a restore', async () => {
  const smtp = await startMailServer()
  onTestFinished(smtp.stop)
  await smtp.stop()
  const shop = await startShop({ smtpUrl: smtp.url, ownerEmail: 'owner@example.org' })
  await shop.order()
  await shop.stop()
  await restoreBackup(await backUp(shop), shop.dataDir)
  await smtp.start()
  await shop.restart()
  const { id } = (await shop.order()).body
  await expect.poll(() => shop.services.stores.orders.index.all.some(({ mailDueAt }) => mailDueAt)).toBe(false)
  expect(smtp.received.map(({ subject }) => subject?.includes(id))).toEqual([true, true])
  expect((await shop.services.mail.report()).failures.map(({ error }) => error)).toEqual(['restored', 'restored'])
})

test('a restore refuses a folder in use and a changed backup, and keeps what it replaces', async () => {
  const shop = await startShop()
  await shop.order()
  const [sound, changed] = [await backUp(shop), await backUp(shop)]
  await shop.order()
  await expect(restoreBackup(sound, shop.dataDir)).rejects.toThrow(/already in use/)
  await shop.stop()
  await writeFile(changed.folder.pathOf('orders/000001.json'), '{"format": 1, "data": []}')
  await expect(restoreBackup(changed, shop.dataDir)).rejects.toThrow(/000001\.json is missing or has changed/)
  expect((await inspect(new DataFolder(shop.dataDir))).orders).toBe(2)

  const aside = await restoreBackup(sound, shop.dataDir)
  expect((await inspect(new DataFolder(shop.dataDir))).orders).toBe(1)
  expect((await inspect(new DataFolder(aside as string))).orders).toBe(2)
})

test('a restore that was cut off stops the server until it is run again', async () => {
  const shop = await startShop()
  await shop.order()
  await shop.stop()
  const backup = await backUp(shop)
  await mkdir(join(shop.dataDir, '.restoring'))
  await rm(join(shop.dataDir, 'orders'), { recursive: true })
  await expect(shop.restart()).rejects.toThrow(/interrupted/)
  await restoreBackup(backup, shop.dataDir)
  await shop.restart()
  expect(idsIn(shop)).toHaveLength(1)
})

test('the server takes a snapshot by itself', async () => {
  const shop = await startShop({ snapshots: 3, firstSnapshotMs: 0 })
  await expect.poll(() => snapshotDays(shop.services.stores.folder)).toHaveLength(1)
})

test('the owner is told of a snapshot that fails', async () => {
  const shop = await startShop()
  await shop.services.stores.folder.write('damaged.json', '{')
  await shop.restart({ snapshots: 3, firstSnapshotMs: 0 })
  const { letters } = shop.services.stores
  await expect.poll(() => letters.index.all).toHaveLength(1)
  expect((await letters.get('LETTER-1')).mails[0]?.letter?.paragraphs[1]).toContain('damaged.json is damaged')
})

test('snapshots rotate, share unchanged files with each other only, and are not displaced by damage', async () => {
  const shop = await startShop()
  await shop.order()
  await shop.stop()
  const folder = new DataFolder(shop.dataDir)
  for (const day of ['2030-01-01', '2030-01-02', '2030-01-02', '2030-01-03']) await takeSnapshot(folder, day, 2)
  expect(await snapshotDays(folder)).toEqual(['2030-01-02', '2030-01-03'])
  expect((await stat(folder.pathOf('snapshots/2030-01-03/orders/000001.json'))).nlink).toBe(2)

  await writeFile(folder.pathOf('orders/000001.json'), '')
  await expect(takeSnapshot(folder, '2030-01-04', 2)).rejects.toThrow(/is damaged/)
  expect(await snapshotDays(folder)).toEqual(['2030-01-02', '2030-01-03'])
  const newest = await findBackup(folder.pathOf('snapshots'))
  await verifyBackup(newest)
  expect(newest.folder.root).toMatch(/2030-01-03$/)
})
