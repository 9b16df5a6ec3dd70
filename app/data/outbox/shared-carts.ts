import { DAY_MS } from '#domain/days.ts'
import { packDesigns } from '#domain/order/order-designs.ts'
import type { Row } from '#domain/order/rows.ts'
import { cartIdOf, type ShareReceipt } from '#domain/order/sharing.ts'
import { thisDevice } from '../device.ts'
import { filesOfLines } from '../line-files.ts'
import { newKey } from '../new-key.ts'
import { sha256Of } from '../sha256.ts'
import { isSame } from '../storage/merging.ts'
import type { Reader } from '../storage/rows.ts'
import { valueNamed } from '../storage/value.ts'
import { wakeCourier } from './courier.ts'
import {
  changeEntry,
  type Entry,
  isShare,
  type RequestEntry,
  SHARE_PATH,
  sentShareOf,
  waitingUploads,
} from './entry.ts'
import { requestOf } from './requests.ts'
import { submit } from './submit.ts'

/** A link with less time left is not handed out again. */
const LEAST_LIFE_MS = 7 * DAY_MS

/** Of the entries that share a cart, newest first, so that finding them reads no other entry. */
const shareKeys = valueNamed<string[]>('shared-carts')

/** A shared cart as anyone at this device may see it: without its link and its designs. */
export interface ShareView {
  key: string
  createdAt: number
  /** Tells it from the device's other links. Empty once it is ending or forgotten. */
  rows: Row[]
  state: 'waiting' | 'uploading' | 'live' | 'refused' | 'ending'
  /** How much of its files has arrived, from 0 to 1. */
  progress: number
  endsAt: string | undefined
  refusal: string | undefined
}

export async function sharesIn(reader: Reader): Promise<RequestEntry[]> {
  const entries = await Promise.all(((await shareKeys.read(reader)) ?? []).map((key) => reader.get('entries', key)))
  return entries.filter((entry): entry is RequestEntry => entry !== undefined && isShare(entry))
}

function viewOf({ key, createdAt, path, body, state, privacy, uploads, receipt, refusal }: RequestEntry): ShareView {
  const arrived = uploads.every((upload) => upload.state === 'sent') ? 'live' : 'uploading'
  return {
    key,
    createdAt,
    rows: privacy === 'forgotten' ? [] : ((body as { items?: Row[] }).items ?? []),
    state: path !== SHARE_PATH ? 'ending' : state === 'sent' ? arrived : state,
    progress: sentShareOf(uploads),
    endsAt: (receipt as ShareReceipt | undefined)?.endsAt,
    refusal: refusal?.code,
  }
}

const lastsUntil = ({ endsAt }: ShareView, moment: number): boolean => !endsAt || Date.parse(endsAt) > moment

/** This device's links that have not ended, newest first. */
export async function listShares(device = thisDevice): Promise<ShareView[]> {
  return (await sharesIn(device.store))
    .filter(({ path, state }) => path === SHARE_PATH || state === 'waiting')
    .map(viewOf)
    .filter((share) => share.state === 'refused' || lastsUntil(share, device.now()))
}

const entryWith = async (token: string, reader: Reader): Promise<RequestEntry | undefined> =>
  (await sharesIn(reader)).find((entry) => entry.token === token)

/** The link of that token, if it is of these very rows. The rows alone find none, since the next buyer has them too. */
export async function findShare(rows: Row[], token?: string, device = thisDevice): Promise<ShareView | undefined> {
  const entry = token && (await entryWith(token, device.store))
  const share = entry && isSame(entry.body, packDesigns(rows)) && viewOf(entry)
  return share && lastsUntil(share, device.now() + LEAST_LIFE_MS) ? share : undefined
}

export const idOfShare = async (token: string): Promise<string> =>
  cartIdOf(await sha256Of(new TextEncoder().encode(token).buffer))

/** Queues these rows with their files, once for each token. Resolves with the token. */
export async function shareCart(rows: Row[], token = newKey(), device = thisDevice): Promise<string> {
  const fresh = requestOf({ path: SHARE_PATH, token, body: packDesigns(rows), files: filesOfLines(rows) }, device.now())
  const entry = await submit(
    {
      compose: async (reader) => (await entryWith(token, reader)) ?? fresh,
      async alongside(transaction, { key }) {
        shareKeys.write(transaction, [key, ...(await sharesIn(transaction)).map((share) => share.key)])
      },
    },
    device,
  )
  await retryShare(entry.key, device)
  return token
}

/** Sends a refused cart again under the same link, which may be printed already. */
export async function retryShare(key: string, device = thisDevice): Promise<void> {
  const again = (entry: Entry): Entry =>
    entry.state === 'refused'
      ? { ...entry, state: 'waiting', uploads: waitingUploads(entry.uploads.map(({ file }) => file)) }
      : entry
  await changeEntry(key, again, device)
  wakeCourier('submissions', device)
}

/** The ending takes the cart's place, so what still waits is never sent. It is queued since some may have arrived. */
export async function endShare(key: string, device = thisDevice): Promise<void> {
  const shared = await device.store.get('entries', key)
  if (shared?.path !== SHARE_PATH) return
  const { token, createdAt } = shared
  const ending = requestOf({ path: `${SHARE_PATH}/ending`, token, body: {} }, createdAt)
  await submit(
    {
      compose: () => ending,
      async alongside(transaction, entry) {
        transaction.delete('entries', key)
        const keys = (await shareKeys.read(transaction)) ?? []
        shareKeys.write(
          transaction,
          keys.map((other) => (other === key ? entry.key : other)),
        )
      },
    },
    device,
  )
}
