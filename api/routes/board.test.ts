import { expect, onTestFinished, test, vi } from 'vitest'
import type { Board } from '#domain/order/board.ts'
import { statementRows } from '#domain/words/statement.ts'
import { translatorFor } from '../services/translator.ts'
import { placeDesigned } from '../testing/designed-order.ts'
import { startDesk } from '../testing/desk.ts'
import { SAMPLE_LINE, SAMPLE_MESSAGE } from '../testing/samples.ts'

/** A Monday. */
const TODAY = '2027-03-01'

async function startBoard() {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(`${TODAY}T09:00:00Z`) })
  onTestFinished(() => void vi.useRealTimers())
  const desk = await startDesk()
  const board = async (): Promise<Board> => (await desk.owner.get('/api/owner/board')).body
  const boardOn = (day: string): Board => desk.shop.services.board.read(new Date(`${day}T09:00:00Z`))
  return { ...desk, board, boardOn }
}

test('an order crosses the board, and leaves it once it is shipped and paid', async () => {
  const { place, board, owner } = await startBoard()
  const order = await place()
  async function whereItIs(): Promise<string[]> {
    const groups = Object.entries((await board()).groups)
    return groups.flatMap(([group, { orders }]) =>
      orders.map((card) => (group === 'unpaid' ? `owes ${card.balanceCents}` : `${group}: ${card.nextStep}`)),
    )
  }
  const pay = (amountCents: number) => order.step('payment_added', { payment: { amountCents, paidOn: TODAY } })

  expect(await whereItIs()).toEqual(['toQuote: send_proforma'])
  await order.sendProforma()
  expect(await whereItIs()).toEqual(['waiting: await_artwork', 'owes 50929'])
  await order.sendMockup()
  await pay(10_000)
  expect(await whereItIs()).toEqual(['waiting: await_approval', 'owes 40929'])
  await order.answer({ version: 1, answer: 'request_changes', comment: 'Larger, please' })
  expect(await whereItIs()).toEqual(['toQuote: send_new_mockup', 'owes 40929'])
  await order.step('approved')
  expect(await whereItIs()).toEqual(['toPrint: start_production', 'owes 40929'])
  await order.step('in_production')
  expect(await whereItIs()).toEqual(['toShip: ship', 'owes 40929'])
  await order.step('shipped')
  expect(await whereItIs()).toEqual(['owes 40929'])
  expect((await owner.get('/api/owner/orders?only=unpaid')).body.items).toMatchObject([{ id: order.id }])
  await pay(40_929)
  expect(await whereItIs()).toEqual([])
  expect((await owner.get('/api/owner/orders?only=unpaid')).body.total).toBe(0)
  expect((await owner.get('/api/owner/sales')).body).toMatchObject({
    months: [{ month: '2027-03', quotedCents: 50_929, collectedCents: 50_929, outstandingCents: 0 }],
    bestSellers: [{ productId: 2, cups: 900 }],
  })
})

test('money to give back stays on the board until its refund is recorded', async () => {
  const { place, board, owner } = await startBoard()
  const [overpaid, reduced, cancelled, unbilled] = [await place(), await place(), await place(), await place()]
  const payment = (amountCents: number) => ({ payment: { amountCents, paidOn: TODAY } })
  const refunds = async () => (await board()).groups.toRefund.orders.map(({ id, refundCents }) => [id, refundCents])
  for (const order of [overpaid, reduced, cancelled]) {
    await order.sendProforma()
    await order.step('payment_added', payment(50_929))
  }
  await unbilled.step('payment_added', payment(5000))
  expect(await refunds()).toEqual([])

  await overpaid.step('payment_added', payment(100))
  for (const step of ['mockup_waived', 'in_production', 'shipped']) await overpaid.step(step)
  await reduced.sendProforma({ lines: [{ ...(await reduced.draft()).lines[0], amountCents: 36_590 }] })
  for (const order of [cancelled, unbilled]) await order.step('cancelled')
  expect(await refunds()).toEqual([
    [cancelled.id, 50_929],
    [unbilled.id, 5000],
    [reduced.id, 1210],
    [overpaid.id, 100],
  ])
  expect((await owner.get('/api/owner/orders?only=toRefund')).body.total).toBe(4)

  await cancelled.step('refunded', payment(50_000))
  await unbilled.step('refunded', payment(5000))
  await reduced.step('refunded', payment(1210))
  await overpaid.step('refunded', payment(100))
  expect((await board()).groups.toRefund).toMatchObject({ count: 1, sumCents: 929 })
})

test('what the owner keeps of a cancelled order is sold, and only what comes later is to refund', async () => {
  const { place, board, owner } = await startBoard()
  const order = await place()
  const payment = (amountCents: number) => ({ payment: { amountCents, paidOn: TODAY } })
  const after = async (step: string, body = {}) => {
    const { status, body: answer } = await order.step(step, body)
    return status === 200 ? [answer.keptCents, (await board()).groups.toRefund.sumCents] : answer.code
  }
  await order.step('payment_added', payment(10_000))
  expect(await after('money_kept')).toBe('wrong_state')
  expect(await after('cancelled')).toEqual([undefined, 10_000])
  expect(await after('keeping_undone')).toBe('wrong_state')
  expect(await after('money_kept')).toEqual([10_000, 0])
  expect(await after('money_kept')).toBe('wrong_state')
  const sales = { quotedCents: 10_000, collectedCents: 10_000, outstandingCents: 0 }
  expect((await owner.get('/api/owner/sales')).body.total).toEqual(sales)

  expect(await after('refunded', payment(3000))).toEqual([7000, 0])
  expect(await after('payment_added', payment(2000))).toEqual([7000, 2000])
  const seen = (await order.buyer.get('/api/tracking')).body
  expect(statementRows({ ...seen, billedCents: null }, translatorFor('en')).slice(-2)).toEqual([
    { label: 'Paid in total', amount: '€90.00' },
    { label: 'Kept by Bullcup', amount: '€70.00' },
  ])
  await owner.post('/api/owner/personal-data/erase', { email: order.id })
  expect(await order.stored()).toMatchObject({ email: '', keptCents: 7000 })
  expect(await after('keeping_undone')).toEqual([undefined, 9000])
  expect(await after('money_kept')).toEqual([9000, 0])
})

test('holder kits count at their list price before the pro-forma too, outside the discount', async () => {
  const { place, board } = await startBoard()
  const kits = { productId: 6, quantity: 2 }
  await place({ items: [kits] })
  await place({ items: [SAMPLE_LINE, kits], discountCode: 'SAVE20' })
  expect((await board()).groups.toQuote.orders).toMatchObject([{ totalCents: 2000 }, { totalCents: 30_072 + 2000 }])
})

test('the days to print and ship by are worked back from the event, and the urgent come first', async () => {
  const { place, board, boardOn } = await startBoard()
  for (const eventDate of ['', '2027-05-01', '2027-03-29']) await place({ eventDate })
  expect((await board()).groups.toQuote.orders).toMatchObject([
    // Four weeks off, on a Monday: the cups must arrive on the Friday before.
    { printBy: '2027-03-02', shipBy: '2027-03-17', isAtRisk: true },
    { printBy: '2027-04-06', shipBy: '2027-04-21', isAtRisk: false },
    { printBy: null, isAtRisk: false },
  ])
  expect([TODAY, '2027-03-30', '2027-03-31'].map((day) => boardOn(day).atRisk.toQuote)).toEqual([1, 1, 2])
})

test('starting production late does not end the warning', async () => {
  const { place, board } = await startBoard()
  for (const eventDate of ['2027-03-29', '2027-03-20']) {
    const order = await place({ eventDate })
    await order.sendProforma()
    for (const step of ['mockup_waived', 'in_production']) await order.step(step)
  }
  expect((await board()).groups.toShip.orders).toMatchObject([
    { shipBy: '2027-03-10', isAtRisk: true },
    { shipBy: '2027-03-17', isAtRisk: false },
  ])
})

test('the week’s printing follows the days, the steps and the approvals', async () => {
  const desk = await startBoard()
  const { place, board, boardOn } = desk
  const designed = await placeDesigned(desk, {}, { cupColor: 'Blue', quantity: 1 })
  const [soon, later] = [await place({ eventDate: '2027-03-29' }), await place({ eventDate: '2027-05-01' })]
  await board()
  for (const order of [designed, soon, later]) {
    await order.sendProforma()
    await order.step('mockup_waived')
  }
  const { productId, inkColor } = SAMPLE_LINE
  expect((await board()).printing).toMatchObject({
    until: '2027-03-07',
    runs: [
      { productId, cupColor: 'Blue', inkColor, cups: 300 },
      { productId, cupColor: 'Clear', inkColor, cups: 1800 },
    ],
    orders: [
      { id: soon.id, cups: 900, hasFilm: false },
      { id: designed.id, cups: 1200, hasFilm: true },
    ],
  })
  expect(['2027-03-30', '2027-03-31'].map((day) => boardOn(day).printing.count)).toEqual([2, 3])

  await board()
  await soon.step('in_production')
  await designed.redesign([(await designed.designs()).lines[1].lineId], 3)
  const { printing, groups } = await board()
  expect(printing.runs).toEqual([])
  expect(groups.toQuote.orders).toMatchObject([{ id: designed.id, nextStep: 'approve_designs' }])
})

test('quote requests count until they are answered, and an erased buyer is not named', async () => {
  const { shop, owner, place, board } = await startBoard()
  await shop.post('/api/contact', SAMPLE_MESSAGE)
  const { id } = (await shop.post('/api/contact', { ...SAMPLE_MESSAGE, kind: 'quote' })).body
  expect((await board()).quoteRequests).toBe(1)
  await owner.patch(`/api/owner/messages/${id}`, { isAnswered: true })
  expect((await board()).quoteRequests).toBe(0)

  const order = await place()
  expect(JSON.stringify(await board())).toContain('Sample Festival')
  await owner.post('/api/owner/personal-data/erase', { email: (await order.stored()).email })
  expect(JSON.stringify(await board())).not.toContain('Sample')
})
