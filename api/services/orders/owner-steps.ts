import type { OwnerStep } from '#domain/order/owner-steps.ts'
import type { Approval } from '#domain/order/paperwork.ts'
import { coverOf, isSamePrint, unapprovedRowsOf } from '#domain/order/prints.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import type { Stores } from '../../store/stores.ts'
import { cupOf } from '../films/film-plan.ts'
import type { Basics } from '../services.ts'
import { advance } from './advance.ts'
import { newTrackingToken } from './new-order.ts'
import { attemptOf, reviseOnce } from './once.ts'
import { keptCentsAfter, paymentsAfter, paymentsWithout, withPayments } from './payments.ts'

function vouchedFor(stores: Stores, order: StoredOrder): Approval[] {
  const at = new Date().toISOString()
  const rows = unapprovedRowsOf(order)
  const others = (order.approvals ?? []).filter((approval) => !rows.some((row) => isSamePrint(row, approval)))
  return [...others, ...rows.map((row) => ({ ...coverOf(row, cupOf(stores, row)), at }))]
}

function changesOf(stores: Stores, order: StoredOrder, request: OwnerStep): Partial<StoredOrder> {
  if (request.step === 'mockup_waived' || request.step === 'designs_approved')
    return { approvals: vouchedFor(stores, order) }
  if ('carrierUrl' in request) return { carrierUrl: request.carrierUrl || undefined }
  if ('payment' in request) return withPayments(order, paymentsAfter(order, request))
  if (request.step === 'payment_removed') return withPayments(order, paymentsWithout(order, request.paymentId))
  if (request.step === 'money_kept' || request.step === 'keeping_undone')
    return { keptCents: keptCentsAfter(order, request.step === 'money_kept') }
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
    return advance({ ...order, ...changesOf(stores, order, request) }, { step, by: 'owner', version, comment }, origin)
  }
  return reviseOnce(stores.orders, id, attemptOf(key, request), change)
}
