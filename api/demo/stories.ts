export type Step =
  'proforma' | 'deposit' | 'balance' | 'mockup' | 'changes' | 'approval' | 'production' | 'shipment' | 'cancellation'

/** One sample order: when it came, what has happened to it, and how far off its event is. */
export interface Story {
  daysAgo: number
  steps: Step[]
  eventInDays?: number
  lacksDesign?: true
}

const SHOWN: Step[] = ['proforma', 'deposit', 'mockup']
const APPROVED: Step[] = [...SHOWN, 'approval']
const PAID: Step[] = ['proforma', 'balance', 'mockup', 'approval']
const DONE: Step[] = [...PAID, 'production', 'shipment']

/** Oldest first. */
export const STORIES: Story[] = [
  ...[150, 128, 115, 97, 88, 74, 66, 55].map((daysAgo) => ({ daysAgo, steps: DONE })),
  { daysAgo: 48, steps: [...APPROVED, 'production', 'balance', 'shipment'] },
  { daysAgo: 41, steps: ['proforma', 'cancellation'] },
  { daysAgo: 34, steps: [...APPROVED, 'production', 'shipment'], eventInDays: 9 },
  { daysAgo: 22, steps: [...APPROVED, 'balance', 'production'], eventInDays: 26 },
  { daysAgo: 19, steps: [...APPROVED, 'production'], eventInDays: 33 },
  { daysAgo: 16, steps: [...PAID, 'production'], eventInDays: 45 },
  { daysAgo: 13, steps: PAID, eventInDays: 32 },
  { daysAgo: 12, steps: [...SHOWN, 'changes', 'mockup', 'approval'] },
  // Too near its event for an order that is not approved yet, so it is at risk.
  { daysAgo: 11, steps: SHOWN, eventInDays: 24 },
  { daysAgo: 10, steps: PAID },
  { daysAgo: 9, steps: APPROVED, eventInDays: 58 },
  { daysAgo: 7, steps: ['proforma', 'balance', 'mockup', 'changes'], eventInDays: 52 },
  { daysAgo: 6, steps: ['proforma', 'balance', 'mockup'], eventInDays: 64 },
  { daysAgo: 4, steps: ['proforma'], eventInDays: 70, lacksDesign: true },
  { daysAgo: 3, steps: ['proforma'], eventInDays: 49 },
  { daysAgo: 1.2, steps: [], eventInDays: 56 },
  { daysAgo: 0.4, steps: [], lacksDesign: true },
  { daysAgo: 0.02, steps: [], eventInDays: 90 },
]
