import type { StoredOrder, Submission } from '#domain/order/records.ts'
import type { Change } from '../../store/durable-file.ts'
import { type OrderStore, revised } from '../../store/orders.ts'
import { assertReplay, fingerprintOf } from './idempotency.ts'

/** A repeat follows its first try closely, so a record remembers only its latest keys. */
const KEYS_KEPT = 20

/** One of the owner's requests, as a repeat of it is recognised. */
export interface Attempt {
  key: string
  fingerprint: string
  /** The order's revision that the screen showed. A repeat may name a newer one. */
  revision?: number | undefined
}

export function attemptOf(
  key: string,
  { revision, ...content }: { revision?: number; [field: string]: unknown },
): Attempt {
  return { key: key.toLowerCase(), fingerprint: fingerprintOf(content), revision }
}

/** Whether the record has had this request already. The same key with other content is refused. */
export function isRepeat({ ownerKeys }: Submission, { key, fingerprint }: Attempt): boolean {
  const first = ownerKeys?.find((known) => known.key === key)
  if (first) assertReplay(first, fingerprint)
  return first !== undefined
}

/** A change that is stored in one write with its key, and is not made again for a repeat. */
export function once<Item extends Submission>(attempt: Attempt, change: Change<Item>): Change<Item> {
  const { key, fingerprint } = attempt
  return (item) => {
    if (isRepeat(item, attempt)) return item
    const changed = change(item)
    if (changed === item) return item
    return { ...changed, ownerKeys: [...(item.ownerKeys ?? []), { key, fingerprint }].slice(-KEYS_KEPT) }
  }
}

/** Like `revise`. A repeat gets the order as it now is, though its first try has made its revision stale. */
export function reviseOnce(
  orders: OrderStore,
  id: string,
  attempt: Attempt,
  change: Change<StoredOrder>,
): Promise<StoredOrder> {
  return orders.update(id, once(attempt, revised(change, attempt.revision)))
}
