import { randomUUID } from 'node:crypto'
import { DAY_MS } from '#domain/days.ts'
import { messageSchema } from '#domain/order/message.ts'
import { orderRequestSchema } from '#domain/order/order.ts'
import type { Services } from '../services/services.ts'
import { addSampleVisits } from '../services/visits/sample-visits.ts'
import { validate } from '../validate.ts'
import { SAMPLE_COMPANY, SAMPLE_MESSAGES, sampleOrder, seededPick } from './samples.ts'

const DAYS = 60
const ORDERS = 36
const VISITS = 6000
/** The newest orders are left unread and unanswered. */
const OPEN_ORDERS = 4

/** Sample orders, messages and visits. They come in the way that real ones do. */
export async function fillWithSamples({ stores, orders, messages, inbox }: Services): Promise<void> {
  const pick = seededPick()
  const daysAgo = (days: number): Date => new Date(Date.now() - days * DAY_MS)
  await stores.company.update(() => SAMPLE_COMPANY)
  await addSampleVisits(stores.visits, VISITS, DAYS)
  for (const [index, message] of SAMPLE_MESSAGES.entries()) {
    await messages.receive(randomUUID(), validate(messageSchema, message), daysAgo(1.3 - index / 2))
  }
  for (let number = 1; number <= ORDERS; number++) {
    const receivedAt = daysAgo(DAYS * (1 - number / ORDERS) ** 1.5)
    const request = validate(orderRequestSchema, sampleOrder(pick, number, receivedAt))
    const { receipt } = await orders.place(randomUUID(), request, receivedAt)
    if (number <= ORDERS - OPEN_ORDERS) await inbox.orders.mark(receipt.id, { isRead: true, isAnswered: true })
  }
}
