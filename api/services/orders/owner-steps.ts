import type { OwnerStep } from '#domain/order/owner-steps.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import type { Basics } from '../services.ts'
import { advance } from './advance.ts'
import { newTrackingToken } from './new-order.ts'

function changesOf(request: OwnerStep): Partial<StoredOrder> {
  if (request.step === 'paid') return { payment: request.payment }
  if (request.step === 'payment_removed') return { payment: undefined }
  return request.step === 'link_revoked' ? { trackingToken: newTrackingToken() } : {}
}

/** The steps that need no document. */
export function takeOwnerStep({ stores, origin }: Basics, id: string, request: OwnerStep): Promise<StoredOrder> {
  const { step, revision } = request
  const comment = 'comment' in request ? request.comment : undefined
  const change = (order: StoredOrder): StoredOrder => {
    const version = step === 'approved' ? order.mockups?.at(-1)?.version : undefined
    return advance({ ...order, ...changesOf(request) }, { step, by: 'owner', version, comment }, origin)
  }
  return stores.orders.revise(id, change, revision)
}
