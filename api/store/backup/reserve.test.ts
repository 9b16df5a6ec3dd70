import { statfs } from 'node:fs/promises'
import { expect, test, vi } from 'vitest'
import { temporaryFolder } from '../../testing/test-shop.ts'
import { DataFolder } from '../data-folder.ts'
import { DISK_RESERVE_BYTES } from '../disk-reserve.ts'
import { dailyBackups, makeDailyBackup } from './daily.ts'

vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>()
  return { ...real, statfs: vi.fn(real.statfs) }
})

test('a backup leaves the reserve to orders, even when it copies orders', async () => {
  const folder = new DataFolder(await temporaryFolder())
  await folder.write('orders/000001.json', '{"format": 1, "data": []}')
  vi.mocked(statfs).mockResolvedValue({ ...(await statfs(folder.root)), bsize: 1, bavail: DISK_RESERVE_BYTES })
  await expect(makeDailyBackup(folder, '2030-01-01', 2)).rejects.toThrow('are for orders')
  vi.mocked(statfs).mockReset()
  await makeDailyBackup(folder, '2030-01-01', 2)
  expect(await dailyBackups(folder)).toHaveLength(1)
})
