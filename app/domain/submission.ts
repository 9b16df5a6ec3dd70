import type { CartLine } from './cart-line.ts'
import type { Language } from './language.ts'
import type { OwedMail } from './mail.ts'
import type { MessageRequest } from './message.ts'
import type { Customer, OrderNotice, OrderReceipt, OrderRequest } from './order.ts'
import type { Progress } from './order-states.ts'
import type { Paperwork } from './paperwork.ts'
import type { Totals } from './pricing.ts'

/** What the server keeps of anything that a buyer sends. */
export interface Submission {
  id: string
  sequence: number
  key: string
  /** A hash of the content, which tells a replay from another use of the key. */
  fingerprint: string
  name: string
  email: string
  language: Language
  /** By the device's clock, but never after `receivedAt`. */
  placedAt: string
  receivedAt: string
  isRead: boolean
  answeredAt?: string | undefined
  /** Private to the owner. */
  ownerNote: string
  /** What the buyer typed, for each field that the owner has corrected. */
  typed?: Partial<Customer> | undefined
  mails: OwedMail[]
}

/** A cart line with its price, frozen when the order arrived. */
export type OrderLine = CartLine & {
  totalCents: number
  /** What the pro-forma will add for a product that counts nothing in the cart. */
  listCents?: number | undefined
}

export interface StoredOrder extends Submission, Omit<OrderRequest, 'items' | 'placedAt'>, Totals, Progress, Paperwork {
  /** Rises with each change that would make a screen stale. */
  revision: number
  countryCode?: string | undefined
  items: OrderLine[]
  discountPercent: number
  notices: OrderNotice[]
  trackingToken: string
  /** The first answer, which every replay gets again whatever has changed since. */
  receipt: OrderReceipt
}

export type StoredMessage = Submission & MessageRequest

/** An order that has moved on needs no other answer. */
export function isOrderAnswered(order: Pick<StoredOrder, 'answeredAt' | 'state'>): boolean {
  return order.answeredAt !== undefined || order.state !== 'received'
}
