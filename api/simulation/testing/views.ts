// Wherever an order is shown, it must be the model's.
import assert from 'node:assert/strict'
import type { Board } from '#domain/order/board.ts'
import type { Letter } from '#domain/order/mail.ts'
import type { TrackedOrder } from '#domain/order/tracking.ts'
import { orderSheets } from '#owner/export/order-sheets.ts'
import { BC35, billedCentsOf, isCup, type Row, shownCentsOf, totalOf, unitsOf } from './goods.ts'
import { DESIGNS, type Model } from './model.ts'
import { holderOf, type World } from './world.ts'

const number = new Intl.NumberFormat('en').format
const EUROS = new Intl.NumberFormat('en', { style: 'currency', currency: 'EUR' })
const money = (cents: number): string => EUROS.format(cents / 100)

const modelOf = ({ productId }: Row): string => (productId === BC35 ? 'BC35' : 'BC55')
const designOf = ({ design = -1 }: Row): string | undefined => DESIGNS[design]?.text

function choicesOf(row: Row): string[] {
  const { cupColor, inkColor, clips, fillLineMl } = row
  const choices = [
    `Cup: ${cupColor} · Ink: ${inkColor}`,
    clips > 0 ? `${number(clips)} × Clip` : '',
    fillLineMl ? `Fill line requested at ${fillLineMl} ml` : '',
  ]
  return isCup(row) ? choices.filter(Boolean) : []
}

function descriptionOf(row: Row): string {
  const cup = `${modelOf(row)} reusable cup, ${modelOf(row).slice(2)} cl, 300 per box`
  return [isCup(row) ? cup : 'Cup holder kit, 100 per box', ...choicesOf(row), row.remark ?? []].flat().join(' · ')
}

function same(what: string, shown: unknown, expected: unknown): void {
  const [one, other] = [JSON.stringify(shown), JSON.stringify(expected)]
  if (one !== other) assert.fail(`${what}: ${one}, but must be ${other}`)
}

function says(what: string, text: string, expected: string): void {
  if (!text.includes(expected)) assert.fail(`${what} must say "${expected}", but says "${text}"`)
}

function sumsBy<Each>(all: Each[], keyOf: (each: Each) => unknown[], countOf: (each: Each) => number) {
  const sums = new Map<string, number>()
  for (const each of all) sums.set(keyOf(each).join(), (sums.get(keyOf(each).join()) ?? 0) + countOf(each))
  return [...sums].sort()
}

function assertGoods(
  view: string,
  { goods }: Model,
  rows: TrackedOrder['lines'],
  charges: TrackedOrder['quotedLines'],
) {
  same(
    `${view} has the rows`,
    rows.map((row) => [
      [row.id, row.productId, row.quantity, row.cupColor, row.inkColor, row.holder, row.holdersPerBox],
      [row.fillLineMl, row.designName, row.remark, row.totalCents],
    ]),
    goods.rows.map((row) => [
      [row.id, row.productId, row.boxes, row.cupColor, row.inkColor, holderOf(row), row.clips],
      [row.fillLineMl, designOf(row), row.remark, shownCentsOf(row)],
    ]),
  )
  const [shown, expected] = [charges, goods.charges].map((some) =>
    some.map(({ id, description, boxes, amountCents }) => [id, description, boxes, amountCents]),
  )
  same(`${view} has the charges`, shown, expected)
}

function assertOwnersPage({ model, order }: World): void {
  assertGoods('the owner’s page', model, order.items, order.charges)
  same('the owner’s page has the total', order.totalCents, totalOf(model.goods))
  same('the owner’s page has the balance', order.balanceCents, model.balanceCents)
  const isOpen = !['in_production', 'shipped', 'cancelled'].includes(order.state)
  same('the order is', isOpen ? 'open' : order.state, model.phase)
}

function assertBuyersPage({ model, order }: World, page: TrackedOrder): void {
  assertGoods('the buyer’s page', model, page.lines, page.quotedLines)
  same('the buyer’s page has the total', page.totals.totalCents, totalOf(model.goods))
  same('the buyer’s page has the bill', page.proformas.at(-1)?.totalCents, model.proforma?.totalCents)
  same('the buyer’s page has the balance', page.balanceCents, model.balanceCents)
  same('the buyer’s page has as kept', page.keptCents ?? 0, model.keptCents)
  same('the buyer’s page has the history', page.history, order.history)
  same('the pro-forma is outdated', page.isProformaOutdated, model.isUnbilled)
  same('the buyer can approve', page.possibleAnswers.includes('approve'), model.canApprove)
  const turns = {
    correct_proforma: model.isUnbilled,
    await_approval: model.awaitsApproval,
    start_production: model.canStart && !model.isUnbilled,
    ship: model.canShip,
    await_payment: model.phase === 'shipped' && model.owedCents > 0,
  }
  for (const [turn, isNext] of Object.entries(turns))
    same(`${turn} is next`, page.nextStep === turn, isNext && !model.isAsked)
  same('an answer is next', page.nextStep === 'answer_message', model.isAsked)
  assert(page.state !== 'shipped' || !page.isProformaOutdated, 'the order has shipped unbilled')
}

/** No other order is open, so the whole board is this one's. */
function assertBoard({ model }: World, { groups, printing }: Board, { nextStep }: TrackedOrder): void {
  const { unpaid, toRefund, ...stages } = groups
  const card = [nextStep, model.proforma?.totalCents ?? totalOf(model.goods, billedCentsOf), model.balanceCents]
  const cardsIn = (columns: Board['groups']['unpaid'][]) =>
    columns.flatMap(({ orders }) => orders.map((card) => [card.nextStep, card.totalCents, card.balanceCents]))
  same('the board has the cards', cardsIn(Object.values(stages)), model.isUnderWay || model.isAsked ? [card] : [])
  same('the board has the unpaid', cardsIn([unpaid]), model.owedCents > 0 ? [card] : [])
  same('the board has the debts', unpaid.sumCents, model.owedCents)
  same(
    'the board has to refund',
    [toRefund.count, toRefund.sumCents],
    [model.refundCents > 0 ? 1 : 0, model.refundCents],
  )
  const runOf = (run: Pick<Row, 'productId' | 'cupColor' | 'inkColor'>) => [run.productId, run.cupColor, run.inkColor]
  same(
    'the board has the printing',
    sumsBy(printing.runs, runOf, ({ cups }) => cups),
    sumsBy(model.canStart ? model.cupRows : [], runOf, unitsOf),
  )
}

const DO_NOT_PRINT = 'NOT APPROVED: do not print'

function assertSheet({ model }: World, text: string): void {
  const { rows, charges } = model.goods
  const [head] = text.split(' 1 BC')
  const packed = text.split(' ☐').slice(0, -1)
  same('the sheet has so many lines', packed.length, rows.length + charges.length)
  for (const [index, row] of rows.entries()) {
    const units = `${number(unitsOf(row))} ${isCup(row) ? 'cups' : 'units'}`
    const design = designOf(row) ? ` Artwork: ${designOf(row)}` : ''
    const line = `${packed[index].replace(/ (Film: page \d+|No film)( · NOT APPROVED: do not print)?/, '')}.`
    says('the sheet', line, `${index + 1} ${descriptionOf(row)} · ${units}${design} ${row.boxes}.`)
    if (model.unapprovedRows.includes(row)) says('the sheet', head + packed[index], DO_NOT_PRINT)
  }
  for (const [index, { description, boxes }] of charges.entries()) {
    says('the sheet', `${packed[rows.length + index]}.`, `${description}${boxes ? ` ${boxes}` : ''}.`)
  }
  same('the sheet forbids printing', text.includes(DO_NOT_PRINT), !model.isApproved)
  same('the sheet tells the workshop of money', text.includes('€'), false)
}

const CAPTIONS = /(BC\d\d) · Cup: (.+?) · Ink: (.+?) · ([\d,]+) cups Design \d+: (Sample \d+)/

function assertFilm({ model, count }: World, read: { text: string; area: number }[]): void {
  const pages = read.map(({ text, area }) => {
    const [, cup, colours = '', ink, cups = '', design] = CAPTIONS.exec(text) ?? []
    const isApproved = !text.includes('Not approved: do not print')
    return { screen: [cup, ink, design].join(), colours, cups: Number(cups.replace(/,/g, '')), isApproved, area }
  })
  const rows = model.cupRows.filter(designOf)
  const screenOf = (row: Row): string => [modelOf(row), row.inkColor, designOf(row)].join()
  same(
    'the film has the cups',
    sumsBy(
      pages,
      ({ screen }) => [screen],
      ({ cups }) => cups,
    ),
    sumsBy(rows, (row) => [screenOf(row)], unitsOf),
  )
  const unused = new Set(rows)
  for (const { screen, colours, cups, isApproved, area } of pages) {
    const own = rows.filter((row) => screenOf(row) === screen && colours.includes(row.cupColor))
    const unapproved = own.filter((row) => model.unapprovedRows.includes(row))
    if (!isApproved) {
      assert(unapproved.length > 0, `the film forbids ${screen}, which is approved`)
      continue
    }
    const widthOf = (row: Row): number => Math.sqrt(area * DESIGNS[row.design ?? 0].aspect)
    const atSize = own.filter(
      (row) => unused.has(row) && Math.abs(widthOf(row) - (model.approvedWidthOf(row) ?? 0)) < 0.1,
    )
    const widths = `${widthOf(own[0]).toFixed(1)} mm wide; approved: ${own.map((row) => model.approvedWidthOf(row)?.toFixed(1) ?? 'no')}`
    const approvedCups = atSize.reduce((total, row) => total + unitsOf(row), 0)
    assert(cups <= approvedCups, `the film says "approved" for ${screen}, ${widths}`)
    count('approved films')
  }
}

async function assertWorkbook({ model, order }: World): Promise<void> {
  const [orders, lines] = (await orderSheets([order])).map(
    ({ headings, rows }) =>
      (...labels: string[]) =>
        rows.map((row) => labels.map((wanted) => row[headings.findIndex(({ label }) => label === wanted)] || null)),
  )
  const euros = (cents?: number | null): number | null => (cents ? cents / 100 : null)
  const { goods, proforma, paidCents, balanceCents } = model
  same(
    'the workbook has the money',
    orders('Total sin IVA (€)', 'Total de la proforma (€)', 'Pagado (€)', 'Saldo (€)'),
    [[totalOf(goods, billedCentsOf), proforma?.totalCents, paidCents, balanceCents].map(euros)],
  )
  if (model.phase === 'cancelled') {
    const held = orders('Presupuestado (€)', 'Anticipado o a devolver (€)')
    same('the workbook has as kept and to refund', held, [[model.keptCents, model.refundCents].map(euros)])
  }
  same('the workbook has the lines', lines('Cajas', 'Tinta', 'N.º de portavasos', 'Diseño', 'Importe (€)'), [
    ...goods.rows.map((row) => {
      const ink = isCup(row) ? row.inkColor : null
      return [row.boxes, ink, row.clips || null, designOf(row), euros(billedCentsOf(row))]
    }),
    ...goods.charges.map(({ boxes, amountCents }) => [boxes || null, null, null, null, euros(amountCents)]),
  ])
}

function closingOf({ balanceCents, paidCents, phase }: Model): string {
  if (balanceCents === null || phase === 'cancelled') return `Paid in total ${money(paidCents)}`
  return `${balanceCents < 0 ? 'Overpaid' : 'Still to pay'} ${money(Math.abs(balanceCents))}`
}

function assertReceipt({ goods }: Model, rows: [string, string][]): void {
  const amounts = [...goods.rows.map(shownCentsOf), ...goods.charges.map(({ amountCents }) => amountCents)]
  const [total, withKits] = [totalOf(goods), totalOf(goods, billedCentsOf)]
  const totals = withKits === total ? [total] : [total, withKits].filter(Boolean)
  const listed = rows.filter(([label]) => !['Subtotal', 'Discount'].includes(label))
  same(
    'the receipt has the amounts',
    listed.map(([, amount]) => amount),
    [...amounts, ...totals].map(money),
  )
  for (const [index, row] of goods.rows.entries()) {
    for (const words of [`· ${row.boxes} box`, ...choicesOf(row), row.remark ?? '']) {
      says('the receipt', rows[index][0], words)
    }
  }
}

const wordsOf = ({ heading, paragraphs, tables = [] }: Letter): string =>
  [heading, ...paragraphs, ...tables.flatMap(({ rows }) => rows.flat())].join(' ')

function assertLetter({ model, order }: World, letter: Letter): void {
  const text = wordsOf(letter)
  const ending = [closingOf(model), ...(model.keptCents > 0 ? [`Kept by Bullcup ${money(model.keptCents)}`] : [])]
  for (const { title, rows } of letter.tables ?? []) {
    if (title === order.id) assertReceipt(model, rows)
    else
      same(
        'the e-mail’s statement ends',
        rows.slice(-ending.length).map((row) => row.join(' ')),
        ending,
      )
  }
  const debt = /not yet received the (€\S+)|(€\S+) is still to be paid/.exec(text)
  if (debt) same('the e-mail asks for', debt[1] ?? debt[2], money(model.owedCents))
  const bill = /It comes to (€\S+),/.exec(text)
  if (bill) same('the e-mail bills', bill[1], money(model.proforma?.totalCents ?? 0))
  if (text.includes('paid in full')) same('the e-mail says "paid in full", and is owed', model.owedCents, 0)
  if (text.includes('we will print')) same('the e-mail promises a print whose review is', model.review, 'settled')
}

export async function assertProforma(world: World): Promise<void> {
  const { model, order, papers } = world
  const text = papers.textOf((await world.asOwner('GET', `documents/${order.proformas?.at(-1)?.document.sha256}`)).body)
  const { rows, charges } = model.goods
  const lines = [
    ...rows.map((row) => {
      const cups = isCup(row) ? ` · ${number(unitsOf(row))} cups` : ''
      return [descriptionOf(row) + cups, row.boxes, money(billedCentsOf(row))]
    }),
    ...charges.map(({ description, boxes, amountCents }) => [description, boxes, money(amountCents)]),
  ]
  for (const [index, line] of lines.entries()) {
    says('the pro-forma', text.replaceAll(' · Not discounted', ''), [index + 1, ...line].filter(Boolean).join(' '))
  }
  says('the pro-forma', text, `Total ${money(model.proforma?.totalCents ?? 0)}`)
  if (model.accounts.length > 0) says('the pro-forma', text, closingOf(model))
}

export async function assertViews(world: World): Promise<void> {
  const { shop, papers } = world
  assertOwnersPage(world)
  const [page, board, sheet, film] = await Promise.all([
    world.asBuyer('GET', 'tracking'),
    shop.call('GET', '/api/owner/board'),
    world.asOwner('GET', 'production-sheet.pdf?language=en'),
    world.asOwner('GET', 'film.pdf?language=en'),
  ])
  assertBuyersPage(world, page.body)
  assertBoard(world, board.body, page.body)
  assertSheet(world, papers.textOf(sheet.body))
  assertFilm(world, film.body.code === 'no_design' ? [] : papers.filmPagesOf(film.body))
  await assertWorkbook(world)
  await world.waitForMail()
  const letters = papers.letters.splice(0)
  for (const letter of letters) assertLetter(world, letter)
  says('an e-mail', letters.map(wordsOf).join(), world.news ?? '')
  world.news = undefined
}
