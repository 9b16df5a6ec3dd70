import type { ArtworkFile } from '#domain/design/artwork.ts'
import { artworkTypeOf, SNIFFED_BYTES } from '#domain/design/artwork-type.ts'
import {
  ARTWORK_BYTES_PER_ORDER,
  type ArtworkUsage,
  bytesOf,
  distinctFiles,
  type ReceivedFile,
} from '#domain/design/uploads.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import { cupLinesOf } from '#domain/order/rows.ts'
import { ApiError, notFound } from '../../errors.ts'
import { sha256Of } from '../../sha256.ts'
import type { ArtworkId, ArtworkStore } from '../../store/artwork.ts'
import { Turns } from '../turns.ts'
import { assertRoom, usageOf } from './artwork-space.ts'

function filesOf({ items, addedArtwork = [], erasedAt }: StoredOrder): ArtworkFile[] {
  return erasedAt
    ? []
    : distinctFiles([...cupLinesOf(items).flatMap(({ artwork }) => artwork?.file ?? []), ...addedArtwork])
}

function fileNamedBy(order: StoredOrder, sha256: string): ArtworkFile {
  const file = filesOf(order).find((file) => file.sha256 === sha256)
  if (!file) throw notFound('file in this order')
  return file
}

/** Files count in the order in which they were named, so the same ones fit on every try. */
function assertWithinOrderLimit(order: StoredOrder, file: ArtworkFile): void {
  const files = filesOf(order)
  if (bytesOf(files.slice(0, files.indexOf(file) + 1)) <= ARTWORK_BYTES_PER_ORDER) return
  const megabytes = ARTWORK_BYTES_PER_ORDER / 1024 / 1024
  throw new ApiError(413, 'too_much_artwork', `The artwork of one order may come to at most ${megabytes} MB.`)
}

const typeOf = (bytes: Buffer): string | undefined => artworkTypeOf(bytes.subarray(0, SNIFFED_BYTES))

function assertGenuine(bytes: Buffer, { sha256 }: ArtworkId): void {
  if (sha256Of(bytes) !== sha256) {
    throw new ApiError(422, 'hash_mismatch', 'The bytes that arrived are not the file that the order names.')
  }
  if (!typeOf(bytes)) {
    throw new ApiError(422, 'unsupported_type', 'The file is not a PNG, JPEG, WebP, SVG, PDF, AI or EPS file.')
  }
}

/** Takes the files that orders name, piece by piece, and gives them to the owner. */
export class Artwork {
  readonly #turns = new Turns()

  constructor(
    private readonly store: ArtworkStore,
    private readonly limitBytes: number,
  ) {}

  /** Resolves with how much of the file is here. A piece that does not start there is passed over. */
  async receive(order: StoredOrder, sha256: string, offset: number, piece: Buffer): Promise<number> {
    const file = fileNamedBy(order, sha256)
    assertWithinOrderLimit(order, file)
    const id = { orderId: order.id, sha256 }
    // One piece at a time, so that two uploads cannot both take the last of the room.
    return this.#turns.take('piece', async () => {
      if (!this.store.isWhole(id) && offset === this.store.receivedBytes(id))
        await this.#add(id, file.size - offset, piece)
      return this.store.receivedBytes(id)
    })
  }

  async #add(id: ArtworkId, missingBytes: number, piece: Buffer): Promise<void> {
    if (piece.length > missingBytes) throw new ApiError(413, 'too_large', 'The file is larger than the order says.')
    assertRoom(await this.usage(), missingBytes)
    if (piece.length < missingBytes) return this.store.append(id, piece)
    // The last piece never joins the partial file, so a full count always means a verified, durable file.
    const bytes = Buffer.concat([await this.store.readPartial(id), piece])
    try {
      assertGenuine(bytes, id)
    } catch (refusal) {
      await this.store.dropPartial(id)
      throw refusal
    }
    await this.store.keep(id, bytes)
  }

  receivedFilesOf(order: StoredOrder): ReceivedFile[] {
    const receivedBytes = (sha256: string): number => this.store.receivedBytes({ orderId: order.id, sha256 })
    return filesOf(order).map((file) => ({ ...file, receivedBytes: receivedBytes(file.sha256) }))
  }

  /** The type is read from the bytes, whatever the order claims. */
  async original(order: StoredOrder, sha256: string): Promise<{ name: string; type: string; bytes: Buffer }> {
    const { name } = fileNamedBy(order, sha256)
    const bytes = await this.store.read({ orderId: order.id, sha256 })
    if (!bytes) throw new ApiError(404, 'artwork_not_arrived', 'This file has not arrived yet.')
    return { name, type: typeOf(bytes) ?? 'application/octet-stream', bytes }
  }

  usage(): Promise<ArtworkUsage> {
    return usageOf(this.store, this.limitBytes)
  }
}
