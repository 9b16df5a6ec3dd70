import fc from 'fast-check'
import { BC35, BC55, type Change, HOLDER_KIT, type Row } from './goods.ts'
import { DESIGNS } from './model.ts'
import type { STEPS } from './steps.ts'

const orNone = <Value>(value: fc.Arbitrary<Value>, freq = 2) => fc.option(value, { nil: undefined, freq })
const record = <Fields>(fields: { [Name in keyof Fields]: fc.Arbitrary<Fields[Name]> }) =>
  fc.record(fields, { noNullPrototype: true }) as fc.Arbitrary<Fields>

// Few choices, so that a history often comes back to a print that it had.
const productId = fc.constantFrom(BC35, BC35, BC55)
const boxes = fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 70 }))
const cupColor = fc.constantFrom('Clear', 'Blue')
const inkColor = fc.constantFrom('485 C', 'Black C')
const clips = fc.constantFrom(0, 0, 100, 700, 20_000)
const fillLineMl = fc.constantFrom(undefined, undefined, undefined, 250)
const design = orNone(fc.nat(DESIGNS.length - 1), 8)
const at = fc.nat(5)
/** It ends as no list price does. */
const cents = fc.integer({ min: 10, max: 900 }).map((euros) => euros * 100 + 37)

const row = fc.oneof(
  { weight: 6, arbitrary: record({ productId, boxes, cupColor, inkColor, clips, fillLineMl, design }) },
  boxes.map((boxes) => ({ productId: HOLDER_KIT, boxes, cupColor: 'N/A', inkColor: 'N/A', clips: 0 })),
) as fc.Arbitrary<Row>

const cart = record({
  rows: fc.uniqueArray(
    fc.tuple(row, fc.boolean()).map(([row, isSplit]) => ({ ...row, isSplit })),
    {
      minLength: 1,
      maxLength: 3,
      selector: (row) => [row.productId, row.cupColor, row.inkColor, row.fillLineMl, row.design].join(),
    },
  ),
  hasCode: fc.boolean(),
})

const change = (kind: Change['kind'], fields = {}) =>
  record({ kind: fc.constant(kind), ...fields }) as fc.Arbitrary<Change>

const charge = record({
  description: fc.constantFrom('Sample washing', 'Sample tumblers'),
  boxes: fc.nat(2),
  amountCents: cents,
  discounted: fc.boolean(),
})

/** What a pro-forma's lines can say. */
const LINE_CHANGES = [
  change('set', { at, to: record({ boxes }) }),
  change('set', { at, to: record({ agreedCents: cents }) }),
  change('set', { at, to: record({ boxes, agreedCents: cents }) }),
  change('reword', { at }),
  change('drop', { at }),
  change('charge', { charge }),
  change('dropCharge'),
  change('discount', { percent: fc.constantFrom(0, 12.5, 20) }),
]
const anyChange = fc.oneof(
  ...LINE_CHANGES,
  ...Object.entries({ productId, cupColor, inkColor, clips, fillLineMl }).map(([field, value]) =>
    change('restyle', { at, to: record({ [field]: value }) }),
  ),
  change('set', { at, to: fc.constant({ agreedCents: undefined }) }),
  change('add', { row }),
)
const some = (change: fc.Arbitrary<Change>, minLength: number) => fc.array(change, { minLength, maxLength: 2 })
const shippingCents = fc.constantFrom(0, 4500)

/** Larger than both models, between them, smaller than both, and not measured. */
const cup = fc.constantFrom(
  { heightMm: 145, topDiameterMm: 94, bottomDiameterMm: 70 },
  { heightMm: 120, topDiameterMm: 80, bottomDiameterMm: 59 },
  { heightMm: 105, topDiameterMm: 68, bottomDiameterMm: 48 },
  null,
)

const step = (kind: keyof typeof STEPS, weight: number, fields = {}) => ({
  weight,
  arbitrary: record({ kind: fc.constant(kind), ...fields }),
})

const MONEY_STEPS = [
  step('pay', 5, { cents: orNone(cents) }),
  step('refund', 4, { cents }),
  step('removeLastRecord', 1),
  step('keep', 2),
  step('undoKeeping', 1),
]

const anyStep = fc.oneof(
  step('moveOn', 40),
  step('edit', 12, { changes: some(anyChange, 1) }),
  step('bill', 4, { by: fc.constant('rows'), changes: some(anyChange, 0), shippingCents }),
  step('bill', 4, { by: fc.constant('lines'), changes: some(fc.oneof(...LINE_CHANGES), 0), shippingCents }),
  step('redesign', 6, { at, design, isForAll: fc.boolean() }),
  step('measure', 6, { productIds: fc.constantFrom([BC35], [BC35], [BC55]), cup }),
  step('sendMockup', 6, { only: orNone(at), hasWords: fc.boolean() }),
  step('answer', 9, {
    isApproval: fc.constantFrom(true, true, false),
    back: fc.constantFrom(0, 0, 1),
    isByVersion: fc.boolean(),
  }),
  step('write', 5),
  step('reply', 1),
  step('dismiss', 1),
  step('approveByPhone', 2),
  step('waive', 2),
  step('vouch', 3),
  step('start', 4),
  step('ship', 5),
  ...MONEY_STEPS,
  step('remind', 3),
  step('resendReceipt', 4),
  step('cancel', 1),
  step('withdraw', 1),
  step('restart', 1),
  step('replaceLink', 1),
)

const steps = (maxLength: number) => fc.array(anyStep, { maxLength, size: 'max' })
const just = (kind: keyof typeof STEPS, fields = {}) => fc.tuple(step(kind, 1, fields).arbitrary)
const restore = [just('restore', { isDiskLost: fc.boolean() }), steps(5), just('resendAnswers')]
const keep = [just('pay', { cents }), just('cancel'), just('keep')]
const moneySteps = fc.array(fc.oneof(...MONEY_STEPS), { maxLength: 5, size: 'max' })
const inTurn = (...parts: ReturnType<typeof steps>[]) => fc.tuple(...parts).map((each) => each.flat())

export const anyHistory = record({
  cart,
  steps: fc.oneof(
    { weight: 27, arbitrary: steps(16) },
    { weight: 2, arbitrary: inTurn(steps(3), ...keep, moneySteps) },
    { weight: 1, arbitrary: inTurn(steps(3), ...keep, just('backUp'), moneySteps, ...restore) },
    { weight: 2, arbitrary: inTurn(steps(4), just('backUp'), steps(8), ...restore, steps(3)) },
    { weight: 1, arbitrary: inTurn(steps(4), just('backUp'), steps(6), ...restore, ...restore) },
  ),
  isErased: fc.nat(7).map((draw) => draw === 7),
})

export type History = typeof anyHistory extends fc.Arbitrary<infer Value> ? Value : never
