import { expect, test } from 'vitest'
import { missedMails } from '#domain/order/missed-mails.ts'
import { SAMPLE_MESSAGE } from '../../testing/samples.ts'
import { BUYER, startShopWithMail } from './testing/shop-with-mail.ts'

const WRONG = 'buyr@example.org'
const paying = (amountCents: number) => ({ payment: { amountCents, paidOn: '2026-01-05' } })

test('the receipt of a phone order lists the owner’s charges, so that it adds up', async () => {
  const { owner, mailsTo, allSettled } = await startShopWithMail()
  const call = { name: 'Sample Caller', email: BUYER, charges: [{ description: 'Washing', amountCents: 20_000 }] }
  const cups = { productId: 2, boxes: 3, cupColor: 'Clear', inkColor: '485 C', holder: 'clip', holders: 100 }
  for (const rows of [[cups], []]) {
    await owner.post('/api/owner/orders', { ...call, rows }, { 'Idempotency-Key': crypto.randomUUID() })
    await allSettled()
  }
  expect(mailsTo(BUYER).map(({ text }) => text)).toEqual([
    expect.stringMatching(/€375\.90.*Washing\W+€200\.00.*€575\.90/s),
    expect.stringMatching(/Washing\W+€200\.00.*€200\.00/s),
  ])
})

test('a corrected address ends the old link, and gets what the wrong mailbox was sent', async () => {
  const { owner, follow, placeAndSendMockup, mailsTo, allSettled } = await startShopWithMail()
  const order = await placeAndSendMockup({ email: WRONG })
  await order.sendMockup()
  await allSettled()
  const { proformas } = (await order.buyer.get('/api/tracking')).body
  expect((await owner.put(`${order.path}/contact`, { phone: '+34 611 000 000' })).body.trackingToken).toBe(order.token)

  const corrected = (await owner.put(`${order.path}/contact`, { email: BUYER })).body
  for (const path of ['', '/repeat', `/documents/${proformas[0].document.sha256}`]) {
    expect((await order.buyer.get(`/api/tracking${path}`)).body.code).toBe('link_not_valid')
  }
  expect((await order.answer({ version: 2, answer: 'approve' })).body.code).toBe('link_not_valid')

  const positions = missedMails(corrected)
  const everything = { positions: [...corrected.mails.keys()] }
  await owner.post(`${order.path}/resend`, { positions })
  await owner.post(`${order.path}/resend`, everything)
  await allSettled()
  expect(mailsTo(BUYER)).toMatchObject([
    { subject: `Your pro-forma invoice · ${order.id}`, attachments: { length: 2 } },
    { text: expect.stringContaining('version 2') },
  ])
  const token = /#([\w-]+)/.exec(mailsTo(BUYER)[1].text ?? '')?.[1] ?? ''
  expect((await follow(order.id, token).answer({ version: 2, answer: 'approve' })).body.outcome).toBe('recorded')
  expect(JSON.stringify(mailsTo(WRONG))).not.toContain(token)
})

test('a warning names the address that failed, until what bounced is sent again', async () => {
  const { shop, owner, smtp, place, mailsTo, allSettled, report } = await startShopWithMail()
  smtp.unknown.add(WRONG)
  const order = await place({ email: WRONG })
  await order.sendProforma()
  await order.step('payment_added', paying(100))
  const message = (await shop.post('/api/contact', { ...SAMPLE_MESSAGE, email: WRONG })).body
  await allSettled()
  const corrected = (await owner.put(`${order.path}/contact`, { email: BUYER })).body
  await owner.put(`/api/owner/messages/${message.id}/contact`, { email: BUYER })
  expect((await report()).failures.map(({ to }) => to)).toEqual(Array(4).fill(WRONG))

  await owner.post(`${order.path}/resend`, { positions: missedMails(corrected) })
  expect((await owner.post(`${order.path}/receipt`)).body.hasFailedMail).toBe(false)
  await allSettled()
  expect(mailsTo(BUYER).map(({ subject }) => subject?.split(' · ')[0])).toEqual([
    'Your pro-forma invoice',
    'We have your payment',
    'Where your order stands',
  ])
})

test('a receipt that is sent again says where things stand', async () => {
  const { shop, owner, place, mailsTo, allSettled } = await startShopWithMail()
  const order = await place()
  await order.sendProforma()
  await order.step('mockup_waived')
  await order.step('in_production')
  const resent = async (path: string) => {
    await owner.post(`${path}/receipt`)
    await allSettled()
    return mailsTo(BUYER).at(-1)?.text
  }
  expect(await resent(order.path)).toMatch(/^Where your order stands\s+Your order is being made.*not yet received/s)
  await order.step('cancelled', { comment: 'The event is off.' })
  const cancelled = await resent(order.path)
  expect(cancelled).toMatch(/has been cancelled.\s+The event is off/)
  expect(cancelled).not.toMatch(/24.48|not yet received/)

  const { id } = (await shop.post('/api/contact', { ...SAMPLE_MESSAGE, email: BUYER })).body
  await owner.patch(`/api/owner/messages/${id}`, { isAnswered: true })
  expect(await resent(`/api/owner/messages/${id}`)).toContain('we have answered it')
})

test('a reminder says what waits, in the buyer’s language, once a day', async () => {
  const { owner, place, mailsTo, allSettled } = await startShopWithMail()
  const order = await place({ language: 'es' })
  const remind = () => owner.post(`${order.path}/reminder`)
  expect((await remind()).body.code).toBe('nothing_to_remind')

  // (€375.90 + €45.00) × 1.21 = €509.29
  await order.sendProforma()
  await order.step('payment_added', paying(10_000))
  expect((await Promise.all([remind(), remind()])).map(({ status }) => status).sort()).toEqual([200, 409])
  await allSettled()
  expect(mailsTo(BUYER).slice(3)).toMatchObject([
    {
      subject: `Un recordatorio sobre su pago · ${order.id}`,
      text: expect.stringMatching(/De los 509,29\s€ .* quedan por pagar 409,29\s€/),
      attachments: [{ contentType: 'application/pdf' }],
    },
  ])

  await order.step('payment_added', paying(40_929))
  await order.sendMockup()
  await remind()
  await allSettled()
  expect(mailsTo(BUYER).at(-1)).toMatchObject({
    subject: `Su boceto le está esperando · ${order.id}`,
    text: expect.not.stringContaining('€'),
    attachments: [],
  })
  await order.step('approved')
  expect((await remind()).body.code).toBe('nothing_to_remind')
})

test('a reminder that waited for the mail server is dropped once the buyer has paid', async () => {
  const { owner, smtp, place, mailsTo, allSettled, report } = await startShopWithMail({ mailRetryMs: 600_000 })
  const order = await place()
  await order.sendProforma()
  await allSettled()
  await smtp.stop()
  await owner.post(`${order.path}/reminder`)
  await expect.poll(report).toMatchObject({ failedCount: 1 })
  await order.step('payment_added', paying(50_929))
  await smtp.start()
  await owner.post('/api/owner/mail/retry')
  await allSettled()
  expect(mailsTo(BUYER).slice(2)).toMatchObject([{ subject: expect.stringContaining('We have your payment') }])
})
