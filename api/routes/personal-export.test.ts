import { expect, test } from 'vitest'
import { startDesk } from '../testing/desk.ts'
import { fileNaming, samplePdf } from '../testing/sample-artwork.ts'
import { SAMPLE_LINE, SAMPLE_ORDER } from '../testing/samples.ts'

test('files of any length are exported byte for byte, and one that has not arrived is left out', async () => {
  const { place, owner } = await startDesk()
  const contents = [200_000, 200_001, 200_002, 100].map((size) => samplePdf(size))
  const name = 'a "sample" logo.pdf'
  const order = await place({
    items: contents.map((bytes) => ({ ...SAMPLE_LINE, artwork: { file: fileNaming(bytes, name) } })),
  })
  const sent = contents.slice(0, 3)
  for (const bytes of sent) await order.buyer.put(`/api/artwork/${fileNaming(bytes).sha256}?offset=0`, bytes)
  const { body } = await owner.post('/api/owner/personal-data/export', { email: SAMPLE_ORDER.email })
  expect(body.files).toEqual(sent.map((bytes) => ({ order: order.id, name, base64: bytes.toString('base64') })))
})
