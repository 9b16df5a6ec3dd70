import { sha256Of } from '../sha256.ts'
import type { Client } from './client.ts'
import type { startDesk } from './desk.ts'
import { sampleDesign } from './sample-designs.ts'
import { SAMPLE_LINE } from './samples.ts'

/** What the owner can do with the designs of the order at this path. */
export function designDesk(owner: Client, path: string) {
  const designs = async () => (await owner.get(`${path}/designs`)).body
  const store = (bytes: Buffer) => owner.put(`${path}/artwork/${sha256Of(bytes)}`, bytes)
  const setDesign = async (lineIds: string[], design: object | null) =>
    owner.put(`${path}/designs`, { revision: (await designs()).revision, lineIds, design })
  async function redesign(lineIds: string[], seed: number) {
    const { design, original, outlines } = sampleDesign(seed)
    for (const bytes of [original, outlines]) await store(bytes)
    return setDesign(lineIds, design)
  }
  return { designs, store, setDesign, redesign, film: (query = '') => owner.get(`${path}/film.pdf?${query}`) }
}

/** An order with two designs, whose files have arrived. Its lines use the first, unless they say otherwise. */
export async function placeDesigned({ owner, place }: Awaited<ReturnType<typeof startDesk>>, ...lines: object[]) {
  const samples = [sampleDesign(1), sampleDesign(2)]
  const items = lines.map((line) => ({ ...SAMPLE_LINE, designId: 1, ...line }))
  const order = await place({ items, designs: samples.map(({ design }) => design) })
  for (const bytes of samples.flatMap(({ original, outlines }) => [original, outlines])) {
    await order.buyer.put(`/api/artwork/${sha256Of(bytes)}`, bytes)
  }
  return { ...order, ...designDesk(owner, order.path) }
}
