import { EventEmitter, once } from 'node:events'
import { expect, test } from 'vitest'
import { BUYER, startShopWithMail } from '../services/mail/testing/shop-with-mail.ts'
import { LINK_MAILS_A_DAY } from '../services/orders/order-links.ts'
import { sha256Of } from '../sha256.ts'
import { placeDesigned } from '../testing/designed-order.ts'
import { startDesk } from '../testing/desk.ts'
import { sampleDesign } from '../testing/sample-designs.ts'

async function startLinkFinder(...settings: Parameters<typeof startShopWithMail>) {
  const desk = await startShopWithMail(...settings)
  async function ask(email: string) {
    const { status, headers, body } = await desk.shop.post('/api/order-links', { email })
    await desk.shop.services.orderLinks.settle()
    return { status, body, headers: [...headers].filter(([name]) => name !== 'date') }
  }
  const linkMails = (to = BUYER) => desk.mailsTo(to).filter(({ subject }) => subject === 'Your order links')
  return { ...desk, ask, linkMails }
}

test('an address gets the present links of its own orders, and every address gets the same answer', async () => {
  const { shop, place, ask, smtp, linkMails, allSettled } = await startLinkFinder()
  const [first, , second] = [await place(), await place({ email: 'other@example.org' }), await place()]
  const { trackingToken } = (await first.step('link_revoked')).body
  await allSettled()
  const before = smtp.received.length

  const unknown = await ask('nobody@example.org')
  expect(await ask(' Sample Buyer <Buyer@Example.org> ')).toEqual(unknown)
  await allSettled()
  expect(smtp.received).toHaveLength(before + 1)
  expect(linkMails()[0].text?.match(/(?<=#)[\w-]+/g)).toEqual([second.token, trackingToken])
  expect(linkMails()[0].text).not.toContain('Sample')

  shop.failWrites(true)
  expect(await ask(BUYER)).toEqual(unknown)
  expect((await ask('nobody')).body.fields).toEqual({ email: 'invalid_email' })
})

test('the answer does not wait for the address’s order to be written', async () => {
  const { shop, place, linkMails, allSettled } = await startLinkFinder()
  await place()
  await allSettled()
  const { folder } = shop.services.stores
  const write = folder.write.bind(folder)
  const disk = new EventEmitter()
  const isFree = once(disk, 'free')
  folder.write = (...file) => isFree.then(() => write(...file))
  expect((await shop.post('/api/order-links', { email: BUYER })).status).toBe(200)
  disk.emit('free')
  await expect.poll(linkMails).toHaveLength(1)
})

test('links go a few times a day at most, and count against the daily limit', async () => {
  const { place, ask, linkMails, allSettled, report } = await startLinkFinder({ mailsPerDay: 4 + LINK_MAILS_A_DAY })
  await place()
  await place({ email: 'other@example.org' })
  for (const email of [...Array(6).fill(BUYER), ...Array(3).fill('other@example.org')]) {
    await allSettled()
    await ask(email)
  }
  await allSettled()
  expect([linkMails().length, linkMails('other@example.org').length]).toEqual([LINK_MAILS_A_DAY, 0])
  expect((await report()).failures).toMatchObject([{ kind: 'links', error: 'daily_limit' }])
})

test('a private link gives its own order’s originals, and no other’s', async () => {
  const desk = await startDesk()
  const [order, other] = [await placeDesigned(desk, {}), await desk.place()]
  const { original } = sampleDesign(1)
  const path = `/api/tracking/artwork/${sha256Of(original)}`
  const { body, headers } = await order.buyer.get(path)
  expect(body).toEqual(original)
  expect(headers.get('Content-Security-Policy')).toContain('sandbox')
  expect([(await other.buyer.get(path)).status, (await desk.shop.get(path)).status]).toEqual([404, 404])
})

test('it gives the corrected details, and what last time’s code is worth today', async () => {
  const { owner, place, editPriceList } = await startDesk()
  const delivery = { address: '2 Sample Field', city: 'Paris', postcode: '75001', country: 'France' }
  const order = await place({ delivery, discountCode: 'SAVE20', note: 'For this year only' })
  await owner.put(`${order.path}/contact`, { city: 'Vigo' })
  const repeat = async () => (await order.buyer.get('/api/tracking/repeat')).body
  expect(await repeat()).toMatchObject({ details: { city: 'Vigo', delivery }, code: { percentToday: 20 } })
  expect(JSON.stringify(await repeat())).not.toContain('this year')
  await editPriceList({ codes: [{ code: 'SAVE20', percent: 20, isPublic: true, validUntil: '2020-01-01' }] })
  expect((await repeat()).code).toEqual({ code: 'SAVE20', percentToday: null })
})
