import { afterEach, expect, test, vi } from 'vitest'
import * as prints from '#domain/order/prints.ts'
import * as turn from '#domain/order/turn.ts'
import * as measuredCups from '../services/films/measured-cups.ts'
import * as payments from '../services/orders/payments.ts'
import { simulate } from './testing/simulate.ts'

afterEach(() => vi.restoreAllMocks())

const [{ coverOf }, { obstacleTo }, { paymentsAfter }] = [{ ...prints }, { ...turn }, { ...payments }]

test('an order is the same wherever it is shown, whatever happens to it', async () => {
  const happened = await simulate({ seed: 1, numRuns: 100 })
  for (const what of ['shipped', 'approved films', 'refunded', 'money_kept', 'questions', 'restores', 'erasures']) {
    expect(happened[what], what).toBeGreaterThan(0)
  }
})

test('and in the PDFs as they are drawn', async () => {
  expect(
    (await simulate({ seed: 9, numRuns: 2, isDrawn: true, endOnFailure: true }))['approved films'],
  ).toBeGreaterThan(0)
})

const FAULTS: [string, RegExp, () => unknown][] = [
  [
    'an order ships unbilled',
    /shipped must be refused/,
    () =>
      vi
        .spyOn(turn, 'obstacleTo')
        .mockImplementation((order, step) =>
          obstacleTo(order, step) === 'not_billed' ? undefined : obstacleTo(order, step),
        ),
  ],
  [
    'a refund makes a debt',
    /has the balance/,
    () =>
      vi
        .spyOn(payments, 'paymentsAfter')
        .mockImplementation((...given) => paymentsAfter(...given).map(({ billedCents: _bill, ...record }) => record)),
  ],
  [
    'a mock-up of a changed print can be approved',
    /the buyer can approve/,
    () => vi.spyOn(prints, 'isOvertaken').mockReturnValue(false),
  ],
  [
    'an approved film follows a later measurement',
    /the film says "approved"|the buyer can approve|is next/,
    () => {
      vi.spyOn(prints, 'coverOf').mockImplementation((row) => coverOf(row, undefined))
      vi.spyOn(measuredCups, 'keepSizesOnMeasuredCups').mockResolvedValue()
    },
  ],
]

test.each(FAULTS)('the simulation notices when %s', async (_fault, complaint, breakServer) => {
  await expect(simulate({ seed: 19, numRuns: 1000, endOnFailure: true, breakServer })).rejects.toThrow(complaint)
})
