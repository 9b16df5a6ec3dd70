import type { OwnerStep } from '#domain/order/owner-steps.ts'
import { coverOf, printsOf } from '#domain/order/prints.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import type { Basics } from '../services.ts'
import { advance } from './advance.ts'
import { newTrackingToken } from './new-order.ts'
import { attemptOf, reviseOnce } from './once.ts'
import { paymentsAfter, paymentsWithout } from './payments.ts'

function waiving(order: StoredOrder): Partial<StoredOrder> {
  const at = new Date().toISOString()
  const unapproved = printsOf(order).filter(({ approval }) => !approval)
  return { waived: [...(order.waived ?? []), ...unapproved.map((print) => ({ ...coverOf(print), at }))] }
}

function changesOf(order: StoredOrder, request: OwnerStep): Partial<StoredOrder> {
  if (request.step === 'mockup_waived' || request.step === 'designs_approved') return waiving(order)
  if ('payment' in request) return { payments: paymentsAfter(order, request) }
  if (request.step === 'payment_removed') return { payments: paymentsWithout(order, request.paymentId) }
  return request.step === 'link_revoked' ? { trackingToken: newTrackingToken() } : {}
}

/** The steps that need no document. */
export function takeOwnerStep(
  { stores, origin }: Basics,
  id: string,
  request: OwnerStep,
  key: string,
): Promise<StoredOrder> {
  const step = request.step === 'payment_added' ? 'paid' : request.step
  const comment = 'comment' in request ? request.comment : undefined
  const change = (order: StoredOrder): StoredOrder => {
    const version = step === 'approved' ? order.mockups?.at(-1)?.version : undefined
    return advance({ ...order, ...changesOf(order, request) }, { step, by: 'owner', version, comment }, origin)
  }
  return reviseOnce(stores.orders, id, attemptOf(key, request), change)
}
