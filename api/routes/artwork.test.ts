import { readdir, utimes } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { MAX_PIECE_BYTES } from '#domain/design/uploads.ts'
import { LIMITS } from '#domain/limits.ts'
import { DISK_RESERVE_BYTES } from '../store/disk-reserve.ts'
import { fileNaming, samplePdf } from '../testing/sample-artwork.ts'
import { SAMPLE_LINE } from '../testing/samples.ts'
import { startShop, type TestShop } from '../testing/test-shop.ts'

const MB = 1024 * 1024
const PDF = samplePdf(3000)
const FILE = fileNaming(PDF)

async function orderNaming(shop: TestShop, ...files: (typeof FILE)[]) {
  const { body } = await shop.order({ items: files.map((file) => ({ ...SAMPLE_LINE, artwork: { file } })) })
  return {
    files: `/api/owner/orders/${body.id}/artwork`,
    put: (piece: Buffer, offset = 0, { sha256 } = files[0]) =>
      shop.put(`/api/artwork/${sha256}?offset=${offset}`, piece, { Authorization: `Bearer ${body.trackingToken}` }),
  }
}

test('a file arrives in pieces across a restart, whatever is repeated or out of turn', async () => {
  const shop = await startShop()
  const order = await orderNaming(shop, FILE)
  const put = async (from: number, to: number) => (await order.put(PDF.subarray(from, to), from)).body.receivedBytes
  expect(await Promise.all([put(0, 1000), put(0, 1000)])).toEqual([1000, 1000])
  expect(await put(2000, 3000)).toBe(1000)

  await shop.restart()
  const owner = await shop.signIn()
  expect((await owner.get(order.files)).body.files).toEqual([{ ...FILE, receivedBytes: 1000 }])
  expect((await owner.get(`${order.files}/${FILE.sha256}`)).body.code).toBe('artwork_not_arrived')
  expect([await put(1000, 3000), await put(0, 1000)]).toEqual([3000, 3000])
  expect((await owner.get(`${order.files}/${FILE.sha256}`)).body).toEqual(PDF)
  expect((await shop.get(`${order.files}/${FILE.sha256}`)).status).toBe(401)
})

test('a file is taken only with the token of an order that names it', async () => {
  const shop = await startShop()
  await orderNaming(shop, FILE)
  const other = await orderNaming(shop, fileNaming(samplePdf(50)))
  expect((await shop.put(`/api/artwork/${FILE.sha256}`, PDF)).body.code).toBe('link_not_valid')
  expect((await other.put(PDF, 0, FILE)).body.code).toBe('not_found')
  expect(shop.services.stores.artwork.usedBytes).toBe(0)
})

const TEXT = Buffer.from('Plain text, named as an image.')
test.each([
  ['other bytes', FILE, samplePdf(3000, 'other'), 'hash_mismatch'],
  ['text named .png', fileNaming(TEXT, 'logo.png', 'image/png'), TEXT, 'unsupported_type'],
])('%s: refused, and nothing is kept', async (_name, file, bytes, code) => {
  const shop = await startShop()
  const order = await orderNaming(shop, file)
  await order.put(bytes.subarray(0, 10))
  expect(await order.put(bytes.subarray(10), 10)).toMatchObject({ status: 422, body: { code } })
  expect(shop.services.stores.artwork.usedBytes).toBe(0)
})

test('an SVG is served as a sandboxed download, under its real type and its own name', async () => {
  const shop = await startShop()
  const svg = Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"><script>document.title = "ran"</script></svg>')
  const file = fileNaming(svg, 'Łódź "2026".png', 'text/html')
  const order = await orderNaming(shop, file)
  await order.put(svg)
  const { headers } = await (await shop.signIn()).get(`${order.files}/${file.sha256}`)
  expect(headers.get('Content-Type')).toBe('image/svg+xml')
  expect(headers.get('Content-Security-Policy')).toBe("default-src 'none'; sandbox")
  expect(headers.get('Content-Disposition')).toMatch(/^attachment;.*%C5%81%C3%B3d%C5%BA/)
})

test('the limits of a piece, a file and an order hold at their edges', async () => {
  const shop = await startShop()
  const largest = [...'abcd'].map((digit) => ({ ...FILE, sha256: digit.repeat(64), size: LIMITS.artworkBytes }))
  const order = await orderNaming(shop, ...largest, FILE)
  expect((await order.put(samplePdf(MAX_PIECE_BYTES), 0, largest[3])).body.receivedBytes).toBe(MAX_PIECE_BYTES)
  expect((await order.put(samplePdf(MAX_PIECE_BYTES + 1))).body.code).toBe('too_large')
  expect((await order.put(PDF, 0, FILE)).body.code).toBe('too_much_artwork')
  expect((await (await orderNaming(shop, FILE)).put(samplePdf(3001))).body.code).toBe('too_large')
})

test('the overall limit stops artwork and not orders', async () => {
  const shop = await startShop({ artworkLimitBytes: PDF.length })
  expect((await (await orderNaming(shop, FILE)).put(PDF)).status).toBe(200)
  expect(await (await orderNaming(shop, FILE)).put(PDF)).toMatchObject({ status: 503, body: { code: 'artwork_full' } })
  expect((await shop.order()).status).toBe(201)
})

test('as the disk fills, the owner is warned, and then artwork leaves the reserve alone', async () => {
  const shop = await startShop()
  const [owner, order] = [await shop.signIn(), await orderNaming(shop, FILE)]
  const levelWith = async (spareBytes: number) => {
    vi.spyOn(shop.services.stores.artwork, 'freeDiskBytes').mockResolvedValue(DISK_RESERVE_BYTES + spareBytes)
    return (await owner.get('/api/owner/artwork-usage')).body.level
  }
  expect([await levelWith(500 * MB), await levelWith(90 * MB), await levelWith(2999)]).toEqual([
    'ok',
    'nearly_full',
    'full',
  ])
  expect((await order.put(PDF)).body.code).toBe('artwork_full')
})

test('a failed write is a 503, and the same piece then succeeds', async () => {
  const shop = await startShop()
  const order = await orderNaming(shop, FILE)
  for (const [from, to] of [
    [0, 1000],
    [1000, 3000],
  ]) {
    shop.failWrites(true)
    expect((await order.put(PDF.subarray(from, to), from)).status).toBe(503)
    shop.failWrites(false)
    expect((await order.put(PDF.subarray(from, to), from)).body.receivedBytes).toBe(to)
  }
})

test('an upload abandoned for a week expires, and can start again', async () => {
  const shop = await startShop()
  const order = await orderNaming(shop, FILE)
  await order.put(PDF.subarray(0, 1000))
  const folder = join(shop.dataDir, 'artwork/partial')
  const longAgo = new Date(Date.now() - 8 * 24 * 60 * 60 * 1000)
  for (const name of await readdir(folder)) await utimes(join(folder, name), longAgo, longAgo)
  expect((await shop.services.artwork.usage()).usedBytes).toBe(0)
  expect(await readdir(folder)).toEqual([])
  expect((await order.put(PDF.subarray(1000), 1000)).body.receivedBytes).toBe(0)
  expect((await order.put(PDF)).body.receivedBytes).toBe(3000)
})
