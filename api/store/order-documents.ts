import type { OrderDocument } from '#domain/order/paperwork.ts'
import { sha256Of } from '../sha256.ts'
import type { DataFolder } from './data-folder.ts'
import type { ErasureGuard } from './erasure-guard.ts'

const folderOf = (orderId: string): string => `documents/${orderId}`

/** The name in the data folder. */
export const documentFile = (orderId: string, sha256: string): string => `${folderOf(orderId)}/${sha256}`

/** The pro-formas, templates and mock-ups that were sent. Each order has a folder, so erasing one touches no other. */
export class OrderDocuments {
  constructor(
    private readonly folder: DataFolder,
    private readonly guard: ErasureGuard,
  ) {}

  /** Save a document before the order names it: a file that no order names does no harm. */
  async save(orderId: string, bytes: Uint8Array, named: Omit<OrderDocument, 'sha256'>): Promise<OrderDocument> {
    const sha256 = sha256Of(bytes)
    await this.guard.write(orderId, () => this.folder.write(documentFile(orderId, sha256), bytes))
    return { sha256, ...named }
  }

  read(orderId: string, { sha256 }: OrderDocument): Promise<Buffer | null> {
    return this.folder.read(documentFile(orderId, sha256))
  }

  async keepOnly(orderId: string, kept: OrderDocument[]): Promise<void> {
    for (const name of await this.folder.list(folderOf(orderId))) {
      if (!kept.some(({ sha256 }) => sha256 === name)) await this.folder.remove(documentFile(orderId, name))
    }
  }
}
