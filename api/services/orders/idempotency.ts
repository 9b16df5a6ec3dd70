import { createHash } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import { messageSchema } from '#domain/order/message.ts'
import { orderRequestSchema } from '#domain/order/order.ts'
import { quotedOrderSchema } from '#domain/order/owner-steps.ts'
import { answerSchema } from '#domain/order/tracking.ts'
import { ApiError } from '../../errors.ts'
import { defaultsIn } from './request-defaults.ts'

/** The first release's fields that have a default. It hashed them with it, so this list never changes. */
const RELEASED = [
  ...['vatNumber', 'eventDate', 'express', 'deliveryAddress', 'purchaseOrder', 'note', 'interests', 'discountCode'],
  ...['language', 'reference', 'placedOffline', 'items.cupColor', 'items.inkColor', 'items.holder'],
  ...['items.holdersPerBox', 'kind', 'topic', 'phone', 'product', 'units', 'cupColor', 'inkColor', 'holder'],
  ...['comment', 'lines.discounted'],
]

const LATER_DEFAULTS = new Map(
  [orderRequestSchema, messageSchema, answerSchema, quotedOrderSchema]
    .flatMap((schema) => defaultsIn(schema))
    .filter(([path]) => !RELEASED.includes(path)),
)

/** A later field counts only where it differs from its default, and then even if it is empty. */
function withoutDefaults(value: unknown, defaults: Map<string, unknown>, prefix = ''): unknown {
  if (Array.isArray(value)) return value.map((item) => withoutDefaults(item, defaults, prefix))
  if (typeof value !== 'object' || value === null) return value
  const fields = Object.entries(value).map(([name, field]) => {
    const path = prefix + name
    const content = withoutDefaults(field, defaults, `${path}.`)
    if (!defaults.has(path)) return [name, content]
    return [name, isDeepStrictEqual(field, defaults.get(path)) ? undefined : [content]]
  })
  return Object.fromEntries(fields)
}

/** Sorts fields and drops the empty ones, as the first release did. */
function canonical(_name: string, value: unknown): unknown {
  if (Array.isArray(value)) return value.length > 0 ? value : undefined
  if (typeof value !== 'object' || value === null) return value || undefined
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
}

/** Takes a request in its form on the wire, never in an inner one. */
export function fingerprintOf(request: object, laterDefaults: Map<string, unknown> = LATER_DEFAULTS): string {
  const content = withoutDefaults(request, laterDefaults)
  return createHash('sha256').update(JSON.stringify(content, canonical)).digest('base64url')
}

export function assertReplay(stored: { fingerprint: string }, fingerprint: string): void {
  if (stored.fingerprint === fingerprint) return
  throw new ApiError(422, 'key_reused', 'This Idempotency-Key was already used with other content.')
}
