import { DAY_MS } from '#domain/days.ts'
import { type OwedMail, oweMail, troubleOf } from '#domain/order/mail.ts'
import type { StoredOrder } from '#domain/order/records.ts'
import type { Basics } from '../services.ts'

/** Well under an address's daily limit, so that a stranger who asks cannot hold back that buyer's other e-mails. */
export const LINK_MAILS_A_DAY = 3

const isOnItsWay = (mail: OwedMail): boolean => mail.status === 'waiting' || troubleOf(mail) === 'held'
const isOfLastDay = ({ queuedAt }: OwedMail): boolean => Math.abs(Date.now() - Date.parse(queuedAt)) < DAY_MS

function owingLinks(order: StoredOrder, email: string): StoredOrder {
  const asked = order.mails.filter(({ kind }) => kind === 'links')
  const isEnough = asked.some(isOnItsWay) || asked.filter(isOfLastDay).length >= LINK_MAILS_A_DAY
  if (isEnough || order.email !== email) return order
  return { ...order, mails: [...order.mails, oweMail('links', new Date().toISOString())] }
}

/** "E-mail me my order links". The address's newest order owes the e-mail, so an address with none leaves no trace. */
export class OrderLinks {
  readonly #underWay = new Set<Promise<unknown>>()

  constructor(private readonly basics: Basics) {}

  /** Nobody waits for it, since how long it takes, or that it fails, would tell whether the address has orders. */
  send(email: string): void {
    const { stores, log } = this.basics
    const newest = stores.orders.placedBy(email).at(-1)
    if (!newest) return
    const work: Promise<unknown> = stores.orders
      .update(newest.id, (order) => owingLinks(order, email))
      .catch((error) => log.error({ err: error, id: newest.id }, 'cannot queue the order links'))
      .finally(() => this.#underWay.delete(work))
    this.#underWay.add(work)
  }

  async settle(): Promise<void> {
    await Promise.all(this.#underWay)
  }
}
