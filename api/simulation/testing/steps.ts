// All that can happen to an order. A step asks the server, and tells the model what must follow.
import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { liveFiles } from '../../store/live-files.ts'
import { samplePdf } from '../../testing/sample-artwork.ts'
import { BC35, BC55, billedCentsOf, type Change, changed, type Goods } from './goods.ts'
import { type Cup, NOMINAL_CUPS, VAT_RATE } from './model.ts'
import { SAMPLES } from './papers.ts'
import { assertProforma, assertViews } from './views.ts'
import { holderOf, type SentAnswer, type World } from './world.ts'

const dayIn = (days: number): string => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10)

/** As the editor sends them. A price that has not changed is left out, so the server must keep it. */
function asEdited(wanted: Goods, before: Goods): object {
  const rows = wanted.rows.map((row) => {
    const { id: lineId, productId, boxes, cupColor, inkColor, fillLineMl, remark, agreedCents } = row
    const isRepriced = agreedCents !== before.rows.find(({ id }) => id === lineId)?.agreedCents
    const more = {
      holder: holderOf(row),
      holders: row.clips,
      priceCents: isRepriced ? (agreedCents ?? null) : undefined,
    }
    return { lineId, productId, boxes, cupColor, inkColor, fillLineMl, remark, ...more }
  })
  const charges = wanted.charges.map(({ id, ...charge }) => ({ lineId: id, ...charge }))
  return { rows, charges, discountPercent: wanted.discountPercent }
}

/** As a program sends them: the draft's own lines, changed only where the goods are to change. */
async function asLines(wanted: Goods, world: World): Promise<object> {
  const { body: draft } = await world.asOwner('GET', 'proforma-draft')
  const rows = wanted.rows.map((row) => {
    const at = world.model.goods.rows.findIndex(({ id }) => id === row.id)
    const [was, line] = [world.model.goods.rows[at], draft.lines[at]]
    const words = was.remark ? line.description.slice(0, -` · ${was.remark}`.length) : line.description
    return {
      ...line,
      ...(row.boxes !== was.boxes && { boxes: row.boxes }),
      ...(billedCentsOf(row) !== billedCentsOf(was) && { amountCents: billedCentsOf(row) }),
      ...(row.remark !== was.remark && { description: `${words} · ${row.remark}` }),
    }
  })
  const charges = wanted.charges.map(({ id, ...charge }) => ({ lineId: id, ...charge }))
  return { lines: [...rows, ...charges], discountPercent: wanted.discountPercent }
}

function takeStep(world: World, step: string, isAllowed: boolean, effect: () => void): Promise<void> {
  const comment = `A sample comment on ${step}`
  return world.attempt(isAllowed, 'POST steps', { step, comment }, () => {
    effect()
    world.news = comment
  })
}

function record(world: World, step: string, amountCents: number, isAllowed: boolean, effect: () => void) {
  return world.attempt(isAllowed, 'POST steps', { step, payment: { amountCents, paidOn: dayIn(-1) } }, () => {
    effect()
    world.news = step === 'refunded' ? 'We have sent you a refund' : 'We have your payment'
  })
}

async function sendAnswer(world: World, { key, mockup, body: sent }: SentAnswer): Promise<void> {
  const { model } = world
  const { body } = await world.asBuyer('POST', 'tracking/answers', sent, { 'Idempotency-Key': key })
  const isForgotten = !model.mockups.some(({ name }) => name === mockup)
  if (isForgotten) world.count('answers to a forgotten mock-up')
  // A version takes only so many answers.
  if (model.heard.has(key) || body.code === 'too_many' || (isForgotten && body.code === 'no_such_version')) return
  model.heard.add(key)
  const isApproval = sent.answer === 'approve'
  const outcome = model.outcomeOf(mockup, isApproval, !sent.sentAt)
  assert.equal(
    body.outcome,
    outcome,
    `the answer ${sent.answer} is ${body.outcome ?? body.code}, but must be ${outcome}`,
  )
  if (outcome !== 'recorded' && !isApproval) model.isAsked = true
  if (outcome !== 'recorded') world.news = 'Your answer could not be applied'
  else if (!isApproval) model.requestChanges()
  else if (model.canApprove) model.approveMockup()
  await world.reload()
  world.count(`${sent.answer}: ${outcome}`)
}

async function assertLinksEnded({ shop, endedLinks }: World): Promise<void> {
  for (const token of endedLinks) {
    const { status } = await shop.call('GET', '/api/tracking', undefined, { Authorization: `Bearer ${token}` })
    assert.equal(status, 404, 'a link that was ended opens the order')
  }
}

/** The last thing that happens to an order. Neither a restore nor its device brings the person back. */
export async function erase(world: World): Promise<void> {
  const { shop, email, backup, model } = world
  world.endedLinks.push(world.order.trackingToken)
  await shop.call('POST', '/api/owner/personal-data/erase', { email })
  if (backup) {
    await shop.restore(backup.files, false)
    await STEPS.measure(world, { productIds: [BC35, BC55], cup: null })
  }
  assert.equal((await world.send()).body.id, world.order.id)
  await assertLinksEnded(world)
  await world.reload()
  assert.equal(world.order.payment?.amountCents ?? 0, model.paidCents, 'the erasure changes what was paid')
  assert.equal(world.order.keptCents ?? 0, model.keptCents, 'the erasure changes what is kept')
  const { folder } = shop.server.services.stores
  for (const name of await liveFiles(folder)) {
    assert(
      !name.includes(`artwork/${world.order.id}`) && !(await folder.read(name))?.includes(email),
      `${name} is not erased`,
    )
  }
  world.count(backup ? 'erasures before a restore' : 'erasures')
}

export const STEPS = {
  edit(world: World, { changes }: { changes: Change[] }) {
    const { model } = world
    const wanted = changes.reduce(changed, model.goods)
    return world.attempt(model.isUnderWay, 'PUT content', asEdited(wanted, model.goods), () => model.edit(wanted))
  },

  async bill(world: World, { changes = [] as Change[], by = 'rows', shippingCents = 4500 }) {
    const { model } = world
    const wanted = changes.reduce(changed, model.goods)
    const terms = {
      ...(by === 'rows' ? asEdited(wanted, model.goods) : await asLines(wanted, world)),
      shippingCents,
      destination: { country: 'Spain', postcode: '46001' },
      vat: { treatment: 'domestic', rate: VAT_RATE },
      validUntil: dayIn(30),
    }
    await world.attempt(model.phase !== 'cancelled', 'POST proformas', terms, ({ proformas }) => {
      const number = proformas?.at(-1)?.number
      assert(!world.proformaNumbers.has(number), `${number} is given twice`)
      world.proformaNumbers.add(number)
      model.bill(wanted, shippingCents)
      world.news = 'is attached. It comes to'
    })
    if (model.phase !== 'cancelled') await assertProforma(world)
  },

  /** The editor keeps the name that the design had, though that was taken from its former words. */
  async redesign(world: World, { at, design, isForAll }: { at: number; design?: number; isForAll: boolean }) {
    const { model, order } = world
    const rows = isForAll ? model.cupRows : model.cupRows.filter((_row, index, { length }) => index === at % length)
    if (rows.length === 0) return
    const lineIds = rows.map(({ id }) => id)
    const sample = SAMPLES[design ?? -1]
    if (sample) await world.asOwner('PUT', `artwork/${sample.sha256}`, sample.bytes)
    const { designId = 0 } = order.items.find(({ id }) => id === lineIds[0]) ?? {}
    const named = sample && { ...sample.design, name: (order.designs?.[designId - 1] ?? sample.design).name }
    const isAllowed = model.isUnderWay || rows.every((row) => row.design === design)
    await world.attempt(isAllowed, 'PUT designs', { lineIds, design: named ?? null }, () => {
      model.goods.rows = model.goods.rows.map((row) => (rows.includes(row) ? { ...row, design } : row))
    })
  },

  async measure(world: World, { productIds, cup }: { productIds: number[]; cup: Cup | null }) {
    const { body: list } = await world.shop.call('GET', '/api/owner/price-list')
    for (const product of list.products) if (productIds.includes(product.id)) product.measured = cup
    assert.equal((await world.shop.call('PUT', '/api/owner/price-list', list)).status, 200)
    for (const id of productIds) world.model.measure(id, cup ?? NOMINAL_CUPS[id])
    await world.reload()
    world.count('measurements')
  },

  sendMockup(world: World, { only, hasWords }: { only?: number; hasWords?: boolean }) {
    const { model } = world
    const rows = model.cupRows.filter((_row, index, { length }) => only === undefined || index === only % length)
    const form = new FormData()
    form.set('files', new Blob([new Uint8Array(samplePdf(20, `${model.mockups.length}`))]))
    if (hasWords) form.set('comment', 'Sample words')
    if (rows.length < model.cupRows.length) form.set('lineIds', rows.map(({ id }) => id).join())
    return world.attempt(model.isUnderWay && model.proforma !== undefined, 'POST mockups', form, ({ mockups }) => {
      model.sendMockup(rows, String(mockups?.at(-1)?.sentAt))
      if (hasWords) model.isAsked = false
      world.news = 'Your mock-up is ready'
    })
  },

  /** An answer that comes late is to a mock-up so many versions back. */
  async answer(world: World, { isApproval = true, back = 0, isByVersion = false }) {
    const mockup = world.order.mockups?.slice(-1 - back)[0]
    if (!mockup) return
    const { version, sentAt } = mockup
    const body = {
      version,
      ...(!isByVersion && { sentAt }),
      answer: isApproval ? 'approve' : 'request_changes',
      comment: 'Sample',
    }
    const sent = { key: randomUUID(), mockup: sentAt, body }
    world.answers.push(sent)
    await sendAnswer(world, sent)
  },

  /** As a device does when it notices a restore, which may be days later. */
  async resendAnswers(world: World) {
    for (const sent of world.answers) {
      await sendAnswer(world, sent)
      await assertViews(world)
    }
  },

  async write(world: World) {
    const { status } = await world.asBuyer('POST', 'tracking/messages', { text: 'A sample question' })
    assert(status < 300, `the buyer’s message is answered with ${status}`)
    world.model.isAsked = true
    await world.reload()
    world.count('questions')
  },

  reply: (world: World) =>
    world.attempt(true, 'POST messages', { text: 'A sample reply' }, () => {
      world.model.isAsked = false
      world.news = 'A sample reply'
    }),

  dismiss: (world: World) =>
    world.attempt(true, 'POST steps', { step: 'no_answer_needed' }, () => {
      world.model.isAsked = false
    }),

  approveByPhone: (world: World) =>
    takeStep(world, 'approved', world.model.canApprove, () => world.model.approveMockup()),

  waive(world: World) {
    const { phase, review, proforma } = world.model
    return takeStep(world, 'mockup_waived', phase === 'open' && review === 'none' && !!proforma, () =>
      world.model.vouch(),
    )
  },

  vouch: (world: World) =>
    takeStep(world, 'designs_approved', world.model.isUnderWay && world.model.review !== 'none', () =>
      world.model.vouch(),
    ),

  start: (world: World) => takeStep(world, 'in_production', world.model.canStart, () => world.model.start()),

  ship: (world: World) =>
    takeStep(world, 'shipped', world.model.canShip, () => {
      world.model.phase = 'shipped'
    }),

  cancel: (world: World) => takeStep(world, 'cancelled', world.model.isUnderWay, () => world.model.cancel('owner')),

  async withdraw(world: World) {
    const { model } = world
    const { body } = await world.asBuyer('POST', 'tracking/withdrawal')
    if (model.phase === 'open') model.cancel('buyer')
    assert.equal(body.outcome, model.phase === 'cancelled' ? 'withdrawn' : 'too_late')
    await world.reload()
    world.count(`withdrawal: ${body.outcome}`)
  },

  /** By default, what is owed. */
  pay: (world: World, { cents = world.model.owedCents }) =>
    record(world, 'payment_added', cents, cents > 0, () => world.model.pay(cents)),

  refund: (world: World, { cents }: { cents: number }) =>
    record(world, 'refunded', cents, cents <= world.model.paidCents, () => world.model.refund(cents)),

  keep: (world: World) =>
    takeStep(world, 'money_kept', world.model.phase === 'cancelled' && world.model.refundCents > 0, () => {
      world.model.keptCents = world.model.paidCents
    }),

  undoKeeping: (world: World) =>
    takeStep(world, 'keeping_undone', world.model.keptCents > 0, () => {
      world.model.keptCents = 0
    }),

  async removeLastRecord(world: World) {
    const paymentId = world.order.payments?.at(-1)?.id
    const step = { step: 'payment_removed', paymentId }
    if (paymentId) await world.attempt(true, 'POST steps', step, () => world.model.removeLastRecord())
  },

  /** Only once: whether a second is refused depends on the day. */
  async remind(world: World) {
    const { model } = world
    if (model.isReminded) return
    const isAwaited = model.awaitsApproval || (model.owedCents > 0 && !model.isUnbilled)
    await world.attempt(isAwaited && !model.isAsked, 'POST reminder', {}, () => {
      model.isReminded = true
      world.news = model.awaitsApproval ? 'Your mock-up is waiting' : 'A reminder about your payment'
    })
  },

  resendReceipt: (world: World) =>
    world.attempt(true, 'POST receipt', {}, () => {
      world.news = 'before VAT and shipping'
    }),

  async replaceLink(world: World) {
    world.endedLinks.push(world.order.trackingToken)
    await world.attempt(true, 'POST steps', { step: 'link_revoked' })
    await assertLinksEnded(world)
  },

  async backUp(world: World) {
    world.backup = { files: await world.shop.backUp(), model: world.model.copy() }
    world.count('backups')
  },

  async restore(world: World, { isDiskLost }: { isDiskLost: boolean }) {
    const { backup, shop, model } = world
    if (!backup) return
    await shop.restore(backup.files, isDiskLost)
    world.model = backup.model.restoredOver(isDiskLost ? undefined : model)
    if (isDiskLost) world.endedLinks = []
    assert.equal((await world.send()).body.id, world.order.id)
    await world.reload()
    await assertLinksEnded(world)
    world.count(isDiskLost ? 'restores of a lost disk' : 'restores')
  },

  async restart(world: World) {
    await world.shop.server.close()
    await world.shop.start()
    await world.reload()
    world.count('restarts')
  },

  /** What would come next if all went well, so that histories get far. */
  moveOn(world: World): Promise<void> {
    const { model } = world
    if (model.isAsked) return STEPS.reply(world)
    if (!model.proforma) return STEPS.bill(world, {})
    if (!model.isUnderWay) return model.owedCents > 0 ? STEPS.pay(world, {}) : STEPS.refund(world, { cents: 10_000 })
    if (model.canStart) return STEPS.start(world)
    if (model.canShip) return STEPS.ship(world)
    if (model.isApproved) return STEPS.bill(world, {})
    return model.canApprove ? STEPS.answer(world, {}) : STEPS.sendMockup(world, {})
  },
}
