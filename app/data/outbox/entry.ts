import type { Call, Parsed, PathOf } from '#domain/api/calls.ts'
import type { ApiErrorBody } from '#domain/api/error.ts'
import type { ArtworkFile } from '#domain/design/artwork.ts'
import { bytesOf, distinctFiles } from '#domain/design/uploads.ts'
import type { WithdrawalReceipt } from '#domain/order/order.ts'
import type { OrderOutline } from '#domain/order/order-news.ts'
import type { OrderState } from '#domain/order/order-states.ts'
import type { Row } from '#domain/order/rows.ts'
import type { Priced, Totals } from '#domain/pricing/pricing.ts'
import type { CartCode } from '../cart.ts'
import type { Device } from '../device.ts'
import type { Transaction } from '../storage/rows.ts'

type DeliveryState = 'waiting' | 'sent' | 'refused'

export interface Upload {
  file: ArtworkFile
  state: DeliveryState
  sentBytes: number
  /** The server's code, or `file_missing` when this device no longer holds the bytes. */
  refusal?: string
}

interface Queued<Kind, Path, Body, Receipt> {
  kind: Kind
  key: string
  path: Path
  /** Never changed once queued: the server compares it when the key comes again. */
  body: Body
  createdAt: number
  state: DeliveryState
  /** An unlisted entry shows its details only once it is opened, a forgotten one to nobody. */
  privacy: 'remembered' | 'unlisted' | 'forgotten'
  uploads: Upload[]
  /** A private link's token, for what is sent from that page. */
  token?: string | undefined
  receipt?: Receipt
  refusal?: ApiErrorBody
  sentAt?: number
  /** The server's epoch when it answered. */
  epoch?: string | undefined
  /** Follows from `uploads`, which an index cannot look into. */
  uploading?: 'yes' | undefined
}

type QueuedFor<Kind, Name extends Call> = Queued<Kind, PathOf<Name>, Parsed<Name, 'body'>, Parsed<Name, 'answer'>>

/** The order as the buyer saw it. */
export type ShownOrder = Totals & { lines: (Row & Priced)[]; code: CartCode | null }

export type OrderEntry = QueuedFor<'order', 'POST /api/orders'> & {
  shown: ShownOrder
  withdrawal?: 'asked' | WithdrawalReceipt['outcome'] | undefined
  /** How far the shop had taken it when this device last heard. */
  progress?: OrderState | undefined
  /** What the owner had made of it by then, if they had changed it. */
  edited?: OrderOutline | undefined
  /** It was withdrawn because its buyer sent it anew, changed. */
  isReplaced?: boolean
}
export type MessageEntry = QueuedFor<'message', 'POST /api/contact'>
export type RequestEntry = Queued<'request', string, unknown, { key: string; outcome?: string }>
export type WithdrawalEntry = QueuedFor<'withdrawal', 'POST /api/orders/withdrawals'> & {
  /** The key of the order that takes the withdrawn one's place. */
  replacementKey?: string | undefined
}
export type Entry = OrderEntry | MessageEntry | RequestEntry | WithdrawalEntry

export const SHARE_PATH = '/api/shared-cart'

/** A request that shares a cart or ends it. It belongs to no order. */
export const isShare = ({ path }: Entry): boolean => path.startsWith(SHARE_PATH)

export const waitingUploads = (files: ArtworkFile[]): Upload[] =>
  distinctFiles(files).map((file) => ({
    file,
    state: 'waiting',
    sentBytes: 0,
  }))

/** How much of these files has arrived, from 0 to 1. */
export const sentShareOf = (uploads: Upload[]): number =>
  uploads.reduce((sum, { sentBytes }) => sum + sentBytes, 0) / (bytesOf(uploads.map(({ file }) => file)) || 1)

const isCalledOff = (entry: Entry): boolean =>
  entry.kind === 'order' && (entry.withdrawal === 'asked' || entry.withdrawal === 'withdrawn')

export const isToSend = (entry: Entry): boolean => entry.state === 'waiting' && !isCalledOff(entry)

/** Files follow their entry, since the server takes only those that an order names. */
export const uploadsToSend = (entry: Entry): Upload[] =>
  entry.state === 'sent' && !isCalledOff(entry) ? entry.uploads.filter(({ state }) => state === 'waiting') : []

/** Nothing of it is left to send or to correct. */
export function isSettled(entry: Entry): boolean {
  if (entry.kind === 'order' && isCalledOff(entry)) return entry.withdrawal === 'withdrawn'
  return entry.state === 'sent' && uploadsToSend(entry).length === 0
}

export const indexed = (entry: Entry): Entry => ({
  ...entry,
  uploading: uploadsToSend(entry).length > 0 ? 'yes' : undefined,
})

export function putEntry(transaction: Transaction, entry: Entry): void {
  if (entry.privacy !== 'forgotten' || !isSettled(entry)) transaction.put('entries', entry.key, indexed(entry))
  else if (entry.kind !== 'request' || entry.path !== SHARE_PATH) transaction.delete('entries', entry.key)
  // Only its token can end a link, so that stays. Without an epoch it is never sent again.
  else transaction.put('entries', entry.key, indexed({ ...entry, body: {}, uploads: [], epoch: undefined }))
}

/** Changes an entry as it is now, which another tab may have changed or erased meanwhile. */
export function changeEntry(key: string, change: (entry: Entry) => Entry, { store }: Device): Promise<void> {
  return store.saveOrHold(async (transaction) => {
    const entry = await transaction.get('entries', key)
    if (entry) putEntry(transaction, change(entry))
  })
}
