import { dismissed, isDelivered, type OwedMail } from '#domain/order/mail.ts'
import { canTake, takeStep } from '#domain/order/order-states.ts'
import type { Paperwork } from '#domain/order/paperwork.ts'
import type { StoredMessage, StoredOrder, Submission } from '#domain/order/records.ts'
import type { Charge, OrderRow } from '#domain/order/row-schemas.ts'

// An erased record is built anew from the fields named here, at every depth. A field that is added later is left out
// if it is optional, and stops the type checker here if it is not.

type Plain = string | number | boolean | null | undefined
type PlainField<Item> = { [Name in keyof Item]-?: Item[Name] extends Plain | Plain[] ? Name : never }[keyof Item]

/** Takes no field that holds an object, whose own fields must be named in turn. */
function kept<Item, Name extends PlainField<Item>>(item: Item, ...names: Name[]): Pick<Item, Name> {
  return Object.fromEntries(names.map((name) => [name, item[name]])) as Pick<Item, Name>
}

function emptied<Name extends string>(...names: Name[]): Record<Name, string> {
  return Object.fromEntries(names.map((name) => [name, ''])) as Record<Name, string>
}

const TOTALS = ['subtotalCents', 'discountCents', 'totalCents'] as const

function erasedMail(mail: OwedMail): OwedMail {
  const settled = isDelivered(mail) ? mail : dismissed(mail)
  return kept(settled, 'kind', 'status', 'queuedAt', 'dueAt', 'attempts', 'isByOwner')
}

function erasedSubmission(item: Submission): Submission {
  return {
    // The key and the fingerprint stay, so that a replay finds its record and stores nothing.
    ...kept(item, 'id', 'sequence', 'key', 'fingerprint', 'language', 'placedAt', 'receivedAt', 'revision'),
    ...emptied('name', 'email', 'ownerNote'),
    isRead: true,
    answeredAt: item.answeredAt ?? item.receivedAt,
    mails: item.mails.map(erasedMail),
  }
}

export function erasedMessage(message: StoredMessage): StoredMessage {
  const erased = { ...erasedSubmission(message), message: '' }
  if (message.kind === 'subject') return { ...erased, kind: 'subject', subject: '' }
  const contact = { ...erased, ...emptied('company', 'country') }
  if (message.kind === 'contact') return { ...contact, kind: 'contact' }
  const asked = emptied('phone', 'product', 'cupColor', 'inkColor', 'holder')
  return { ...contact, ...kept(message, 'kind', 'topic'), ...asked }
}

function erasedRow(row: OrderRow): OrderRow {
  return {
    ...kept(
      row,
      'id',
      'kind',
      'productId',
      'quantity',
      'cupColor',
      'inkColor',
      'holder',
      'holdersPerBox',
      'fillLineMl',
    ),
    ...kept(row, 'totalCents', 'listCents', 'hasOwnPrice', 'discounted'),
    product: kept(row.product, 'name', 'model', 'unitsPerBox', 'volumeMl'),
  }
}

/** Its words may name the person. */
const erasedCharge = (charge: Charge): Charge => ({
  ...kept(charge, 'id', 'boxes', 'amountCents', 'discounted', 'isService', 'productId'),
  description: '—',
})

/** Money or goods changed hands, so the accounts need its pro-formas. */
const isInTheAccounts = (order: StoredOrder): boolean => order.payments !== undefined || order.state === 'shipped'

function keptPaperwork(order: StoredOrder): Paperwork {
  const { proformas, payments, keptCents } = order
  return {
    // The one exception: an issued pro-forma stays whole, as it was printed.
    proformas: isInTheAccounts(order) ? proformas : undefined,
    payments: payments?.map((payment) => kept(payment, 'id', 'amountCents', 'paidOn', 'billedCents')),
    keptCents,
  }
}

export function erasedOrder(order: StoredOrder, at: string): StoredOrder {
  const erased: StoredOrder = {
    ...erasedSubmission(order),
    ...kept(order, 'state', 'messageId', 'countryCode', 'discountPercent', 'notices', ...TOTALS),
    ...kept(order, 'express', 'interests', 'placedOffline', 'expectedTotalCents'),
    ...emptied('businessName', 'vatNumber', 'address', 'phone', 'city', 'postcode'),
    ...emptied('eventDate', 'purchaseOrder', 'note', 'reference', 'trackingToken'),
    ...keptPaperwork(order),
    country: order.countryCode ?? '',
    // A code that gave no discount is only something that the buyer typed.
    discountCode: order.discountPercent > 0 ? order.discountCode : '',
    items: order.items.map(erasedRow),
    charges: order.charges.map(erasedCharge),
    history: order.history.map((entry) => kept(entry, 'at', 'step', 'by', 'version')),
    // A replay gets its first answer again. The token in it opens nothing any more.
    receipt: kept(order.receipt, 'id', 'key', 'linesCents', 'notices', 'trackingToken', ...TOTALS),
    erasedAt: at,
  }
  const closed = canTake(order.state, 'cancelled') ? takeStep(erased, { at, step: 'cancelled', by: 'owner' }) : erased
  return takeStep(closed, { at, step: 'erased', by: 'owner' })
}
