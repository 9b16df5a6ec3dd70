import fc from 'fast-check'
import readWorkbook from 'read-excel-file/node'
import { expect, test } from 'vitest'
import type { BookedPayment, Sales } from '#domain/billing/sales.ts'
import type { Vat } from '#domain/billing/vat.ts'
import { addDays, DAY_MS, shopDay } from '#domain/days.ts'
import { BOARD_GROUPS, type Board } from '#domain/order/board.ts'
import type { InboxOrder } from '#domain/order/inbox.ts'
import { canTake } from '#domain/order/order-states.ts'
import { withProforma } from '../../../api/testing/billed-order.ts'
import type { Client } from '../../../api/testing/client.ts'
import { startDesk } from '../../../api/testing/desk.ts'
import { SAMPLE_LINE } from '../../../api/testing/samples.ts'
import { orderSheets } from './order-sheets.ts'
import { writeWorkbook } from './write-workbook.ts'

const anyVat = fc.constantFrom<Vat>(
  { treatment: 'domestic', rate: 21 },
  { treatment: 'destination', rate: 25.5 },
  { treatment: 'export', rate: 0 },
)
const anyBill = fc.record({ step: fc.constant('bill' as const), cents: fc.nat(99_999), vat: anyVat })
const anyPayment = fc.record({
  step: fc.constantFrom('payment_added', 'payment_added', 'refunded', 'settle'),
  cents: fc.integer({ min: 1, max: 60_000 }),
  paidDaysAgo: fc.nat(100),
})
const anyMove = fc.record({ step: fc.constantFrom('move_on', 'move_on', 'move_on', 'cancelled', 'payment_removed') })
const anyOrder = fc.record({
  daysAgo: fc.constantFrom(0, 1, 31, 64, 400, 900),
  productId: fc.integer({ min: 1, max: 5 }),
  quantity: fc.integer({ min: 1, max: 5 }),
  discountCode: fc.constantFrom('', 'SAVE20'),
  firstBill: fc.option(anyBill, { freq: 6 }),
  steps: fc.array(fc.oneof(anyBill, anyPayment, anyMove, anyMove), { maxLength: 7, size: 'max' }),
})
type Plan = typeof anyOrder extends fc.Arbitrary<infer Value> ? Value : never

const ONWARDS = ['mockup_waived', 'in_production', 'shipped'] as const
const today = shopDay(new Date())
const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0)

/** A step that the order's state forbids is refused, which is part of any history. */
async function play({ shop, place }: Awaited<ReturnType<typeof startDesk>>, plan: Plan): Promise<void> {
  const { daysAgo, productId, quantity, discountCode, firstBill, steps } = plan
  const items = [{ ...SAMPLE_LINE, productId, quantity }]
  const order = await place({ items, discountCode, placedAt: Date.now() - daysAgo * DAY_MS })
  const pay = (step: string, amountCents: number, paidDaysAgo: number) =>
    order.step(step, { payment: { amountCents, paidOn: addDays(today, -paidDaysAgo) } })
  for (const action of [...(firstBill ? [firstBill] : []), ...steps]) {
    const { state, balanceCents, payments }: InboxOrder = await order.stored()
    if ('vat' in action) {
      await shop.services.stores.orders.revise(order.id, (now) =>
        canTake(state, 'proforma_sent') ? withProforma(now, action.cents, action.vat) : now,
      )
    } else if (action.step === 'settle') await pay('payment_added', balanceCents ?? 1, action.paidDaysAgo)
    else if ('cents' in action) await pay(action.step, action.cents, action.paidDaysAgo)
    else if (action.step === 'cancelled') await order.step(action.step)
    else if (action.step !== 'move_on') await order.step(action.step, { paymentId: payments?.at(-1)?.id })
    else await order.step(ONWARDS.find((step) => canTake(state, step)) ?? 'shipped')
  }
}

async function paymentsOf(owner: Client, query: string, cursor?: string): Promise<BookedPayment[]> {
  const { items, next } = (await owner.get(`/api/owner/payments?limit=20&${query}${cursor ? `&cursor=${cursor}` : ''}`))
    .body
  return next ? [...items, ...(await paymentsOf(owner, query, next))] : items
}

/** The rows of the real file, as another library reads them, with euros turned back into cents. */
async function workbookOf(owner: Client, query: string) {
  const { items } = (await owner.get(`/api/owner/orders?limit=500&${query}`)).body
  const paid = query.startsWith('only') ? undefined : await paymentsOf(owner, query)
  const sheets = await readWorkbook(Buffer.from(writeWorkbook(await orderSheets(items, paid))))
  const [orders = [], lines = [], payments = []] = sheets.map(({ data: [labels = [], ...rows] }) =>
    rows.map((row) => {
      const cell = (label: string) => row[labels.indexOf(label)]
      return { cell, cents: (label: string) => Math.round(Number(cell(`${label} (€)`) ?? Number.NaN) * 100) }
    }),
  )
  return { orders, lines, payments }
}
type Rows = Awaited<ReturnType<typeof workbookOf>>['orders']

const totalOf = (rows: Rows, label: string): number => sum(rows.map(({ cents }) => cents(label) || 0))
const takingsIn = (rows: Rows, payments: Rows) => ({
  quotedCents: totalOf(rows, 'Presupuestado'),
  collectedCents: totalOf(payments, 'Importe'),
  outstandingCents: totalOf(rows, 'Pendiente de cobro'),
})

async function expectSalesToAgree(owner: Client, query: string): Promise<Sales> {
  const sales: Sales = (await owner.get(`/api/owner/sales?${query}`)).body
  const { orders, lines, payments } = await workbookOf(owner, query)
  expect(sales.total).toEqual(takingsIn(orders, payments))
  for (const { month, ...takings } of sales.months) {
    const inMonth = (rows: Rows) => rows.filter(({ cell }) => cell('Mes') === month)
    expect(takings).toEqual(takingsIn(inMonth(orders), inMonth(payments)))
  }
  // An accountant's own sums, from the pro-forma's columns alone.
  const billed = orders.filter(({ cell }) => cell('Proforma') && cell('Estado') !== 'Cancelado')
  const totals = billed.map(({ cents }) => cents('Base imponible') + cents('Cuota de IVA') - cents('Abono'))
  const balances = billed.map(({ cents }) => cents('Total de la proforma') - cents('Abono') - (cents('Pagado') || 0))
  expect(sum(totals)).toBe(sales.total.quotedCents)
  expect(billed.map(({ cents }) => cents('Saldo'))).toEqual(balances)
  expect(sum(balances.filter((balance) => balance > 0))).toBe(sales.total.outstandingCents)
  for (const { cell, cents } of orders) {
    if (cell('Proforma') && cell('Estado') === 'Cancelado') expect(cents('Saldo') + (cents('Pagado') || 0)).toBe(0)
    const own = lines.filter((line) => line.cell('Pedido') === cell('Pedido'))
    expect(totalOf(own, 'Importe')).toBe(cents('Subtotal'))
  }
  return sales
}

/** Asks for each month by itself, as the owner does, and holds it against the orders' own records. */
async function expectMonthsToHoldEveryPayment(owner: Client): Promise<number> {
  const orders: InboxOrder[] = (await owner.get('/api/owner/orders?limit=500')).body.items
  const records = orders.flatMap(({ id, payments = [] }) => payments.map((payment) => ({ ...payment, orderId: id })))
  const written: string[] = []
  let shownCents = 0
  for (const month of new Set(Array.from({ length: 101 }, (_, days) => addDays(today, -days).slice(0, 7)))) {
    const last = addDays(`${addDays(`${month}-01`, 31).slice(0, 7)}-01`, -1)
    const query = `from=${month}-01&to=${last}`
    const own = records.filter(({ paidOn }) => paidOn.startsWith(month))
    const sumCents = sum(own.map(({ amountCents }) => amountCents))
    const { collectedCents } = (await owner.get(`/api/owner/sales?${query}`)).body.total
    expect(collectedCents).toBe(sumCents)
    expect((await owner.get(`/api/owner/payments?limit=1&${query}`)).body).toMatchObject({
      total: own.length,
      sumCents,
    })
    shownCents += collectedCents
    for (const { cell, cents } of (await workbookOf(owner, query)).payments) {
      written.push(
        [cell('Pedido'), (cell('Fecha') as unknown as Date).toISOString().slice(0, 10), cents('Importe')].join(),
      )
    }
  }
  expect(shownCents).toBe(sum(records.map(({ amountCents }) => amountCents)))
  expect(written.sort()).toEqual(
    records.map(({ orderId, paidOn, amountCents }) => [orderId, paidOn, amountCents].join()).sort(),
  )
  return records.length
}

const DUE: Record<string, string> = { unpaid: 'Saldo', toRefund: 'Anticipado o a devolver' }

async function expectBoardToAgree(owner: Client, sales: Sales): Promise<Board> {
  const board: Board = (await owner.get('/api/owner/board')).body
  expect(board.groups.unpaid.sumCents).toBe(sales.total.outstandingCents)
  for (const group of BOARD_GROUPS) {
    const { orders } = await workbookOf(owner, `only=${group}`)
    const amounts = orders.map(({ cell, cents }) =>
      cents(DUE[group] ?? (cell('Proforma') ? 'Total de la proforma' : 'Total sin IVA')),
    )
    expect(board.groups[group]).toMatchObject({ count: orders.length, sumCents: sum(amounts) })
  }
  return board
}

test('the board, the sales and the workbook agree to the cent, whatever happens to the orders', async () => {
  const desk = await startDesk({ rateLimit: false })
  // The orders pile up in one shop, so each round also checks the totals that the rounds before it left.
  await fc.assert(
    fc.asyncProperty(fc.array(anyOrder, { minLength: 10, maxLength: 10 }), fc.nat(70), async (plans, days) => {
      await Promise.all(plans.map((plan) => play(desk, plan)))
      await expectBoardToAgree(desk.owner, await expectSalesToAgree(desk.owner, ''))
      await expectSalesToAgree(desk.owner, `from=${addDays(today, -days)}`)
      await expectMonthsToHoldEveryPayment(desk.owner)
    }),
    { seed: 16, numRuns: 6, endOnFailure: true },
  )

  const sales = await expectSalesToAgree(desk.owner, '')
  const board = await expectBoardToAgree(desk.owner, sales)
  for (const group of BOARD_GROUPS) expect(board.groups[group].count, group).toBeGreaterThan(0)
  expect(totalOf((await workbookOf(desk.owner, '')).orders, 'Abono')).toBeGreaterThan(0)
  expect(await expectMonthsToHoldEveryPayment(desk.owner)).toBeGreaterThan(20)
  await desk.shop.restart()
  const owner = await desk.shop.signIn()
  expect((await owner.get('/api/owner/sales')).body).toEqual(sales)
  expect((await owner.get('/api/owner/board')).body).toEqual(board)
}, 120_000)
