import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { findProduct, PRODUCTS, slugOfProduct } from '#domain/catalog/catalog.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import type { Config } from '../config.ts'
import { OperatorError } from '../errors.ts'
import type { Artwork } from '../services/artwork/artwork.ts'
import { filesOfOrder } from '../services/artwork/named-files.ts'
import { type Picker, sampleLine } from './samples.ts'
import TRACED from './traced-samples.json' with { type: 'json' }

const FILES: Record<string, string> = Object.assign({}, ...TRACED.map(({ files }) => files))

/** An order's cups. They are those of the shop's stills, so that the stills can be their mock-ups. */
export function designedCups(pick: Picker, first: number): { items: object[]; designs: object[] } {
  const samples = [...TRACED, ...TRACED].slice(first % TRACED.length).slice(0, pick([1, 1, 2, 3]))
  const items = samples.flatMap(({ productId, cupColor, inkColor }, index) => {
    const line = { ...sampleLine(pick, findProduct(PRODUCTS, productId)), cupColor, inkColor, designId: index + 1 }
    return Array.from({ length: pick([1, 1, 2, 4]) }, () => line)
  })
  return { items, designs: samples.map(({ design }) => design) }
}

export async function uploadSampleFiles(artwork: Artwork, order: StoredOrder): Promise<void> {
  for (const { sha256 } of filesOfOrder(order))
    await artwork.receive(order, sha256, 0, Buffer.from(FILES[sha256] ?? ''))
}

export function mockupPicturesOf({ buildDir }: Config, { items }: StoredOrder): Promise<Buffer[]> {
  if (!buildDir) throw new OperatorError('The demo needs the built shop. Run "npm run build" first.')
  const ordered = PRODUCTS.filter(({ id }) => items.some(({ productId }) => productId === id))
  return Promise.all(ordered.map((one) => readFile(join(buildDir, 'client/products', `${slugOfProduct(one)}.jpg`))))
}
