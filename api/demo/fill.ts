import { randomUUID } from 'node:crypto'
import { addDays, DAY_MS, shopDay } from '#domain/days.ts'
import { messageSchema } from '#domain/order/message.ts'
import { orderRequestSchema } from '#domain/order/order.ts'
import type { Services } from '../services/services.ts'
import { addSampleVisits } from '../services/visits/sample-visits.ts'
import { validate } from '../validate.ts'
import { designedCups, uploadSampleFiles } from './designs.ts'
import { SAMPLE_BANK, SAMPLE_COMPANY, SAMPLE_MESSAGES, SAMPLE_SHIPPING, sampleOrder, seededPick } from './samples.ts'
import { STORIES } from './stories.ts'
import { takeSteps } from './take-steps.ts'

const VISITS = 6000
const DAYS_OF_VISITS = 60

const ago = (days: number): Date => new Date(Date.now() - days * DAY_MS)

async function addSampleOrders(services: Services): Promise<void> {
  const { stores, orders, artwork, inbox } = services
  const pick = seededPick()
  for (const [index, { daysAgo, steps, eventInDays, lacksDesign }] of STORIES.entries()) {
    const receivedAt = ago(daysAgo)
    const request = validate(orderRequestSchema, {
      ...sampleOrder(pick, index + 1, receivedAt),
      ...(!lacksDesign && designedCups(pick, index)),
      eventDate: eventInDays ? addDays(shopDay(new Date()), eventInDays) : '',
    })
    const { id } = (await orders.place(randomUUID(), request, receivedAt)).receipt
    await uploadSampleFiles(artwork, await stores.orders.get(id))
    await takeSteps(services, id, steps)
    const isNews = steps.length === 0 || steps.at(-1) === 'changes'
    await inbox.orders.mark(id, { isRead: !isNews })
  }
}

/** Sample orders, messages and visits. They come in, and move on, in the way that real ones do. */
export async function fillWithSamples(services: Services): Promise<void> {
  const { stores, messages } = services
  await stores.company.update(() => SAMPLE_COMPANY)
  await stores.priceList.update((list) => ({ ...list, bank: SAMPLE_BANK, shipping: SAMPLE_SHIPPING }))
  await addSampleVisits(stores.visits, VISITS, DAYS_OF_VISITS)
  for (const [index, message] of SAMPLE_MESSAGES.entries()) {
    await messages.receive(randomUUID(), validate(messageSchema, message), ago(1.3 - index / 2))
  }
  await addSampleOrders(services)
}
