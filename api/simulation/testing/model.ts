// What the manual says of an order's life, kept as plainly as it can be. It imports none of the shop's rules.
import { BC35, BC55, billedCentsOf, billOf, type Goods, isCup, percentOf, type Row, totalOf } from './goods.ts'

export interface Cup {
  heightMm: number
  topDiameterMm: number
  bottomDiameterMm: number
}

export const NOMINAL_CUPS: Record<number, Cup> = {
  [BC35]: { heightMm: 112, topDiameterMm: 75, bottomDiameterMm: 55 },
  [BC55]: { heightMm: 136, topDiameterMm: 85, bottomDiameterMm: 63 },
}

/** Each is one plate in the middle of the front. A smaller cup holds the first at its size, but not the last. */
export const DESIGNS = [
  { text: 'Sample 2026', aspect: 2, scale: 0.5 },
  { text: 'Sample 2027', aspect: 2.5, scale: 0.7 },
  { text: 'Sample 2028', aspect: 3, scale: 0.97 },
]

export const VAT_RATE = 21

/** The plates are wide, so a side's width is what limits them. */
const sideWidthOf = ({ topDiameterMm: top, bottomDiameterMm: bottom }: Cup): number =>
  0.42 * Math.PI * (top + 0.9 * (bottom - top))

const printOf = (row: Row): string => [row.productId, row.cupColor, row.inkColor, row.fillLineMl, row.design].join()

/** Prints, each with its design's width in mm. */
type Prints = Map<string, number>

interface Account {
  paidCents: number
  creditCents: number
  /** The bill on which the credit was given. A lower one takes its place. */
  creditedOn: number
}

export class Model {
  phase: 'open' | 'in_production' | 'shipped' | 'cancelled' = 'open'
  review: 'none' | 'asked' | 'objected' | 'settled' = 'none'
  proforma?: { goods: string; totalCents: number }
  mockups: { rowIds: unknown[]; prints: Prints; name: string; isDoubtful: boolean }[] = []
  /** The keys of the answers that the shop has heard. */
  heard = new Set<string>()
  /** After a restore that could not read the folder that it replaced. */
  private hasForgotten = false
  /** As it stood after each payment and refund. */
  accounts: Account[] = []
  keptCents = 0
  isReminded = false
  /** The buyer has written, and waits for an answer. */
  isAsked = false
  private cancelledBy: 'buyer' | 'owner' | undefined
  private readonly cups = { ...NOMINAL_CUPS }
  private readonly approved: Prints = new Map()
  private isReviewOpen = false

  constructor(public goods: Goods) {}

  get cupRows(): Row[] {
    return this.goods.rows.filter(isCup)
  }

  get isUnderWay(): boolean {
    return this.phase === 'open' || this.phase === 'in_production'
  }

  edit(goods: Goods): void {
    const isAsBilled = ({ id, boxes }: Row): boolean =>
      this.goods.rows.some((was) => was.id === id && was.boxes === boxes && was.agreedCents === undefined)
    this.goods = { ...goods, rows: goods.rows.map((row) => ({ ...row, isBilled: row.isBilled && isAsBilled(row) })) }
  }

  /** The owner's cancellation is an answer too. */
  cancel(by: 'buyer' | 'owner'): void {
    this.phase = 'cancelled'
    this.cancelledBy = by
    if (by === 'owner') this.isAsked = false
  }

  // Backups

  copy(): Model {
    return Object.assign(new Model(this.goods), structuredClone({ ...this }))
  }

  /** This backup, restored in place of a later state, or of a lost one. */
  restoredOver(later?: Model): Model {
    const restored = this.copy()
    if (later?.cancelledBy && restored.isUnderWay) restored.cancel(later.cancelledBy)
    restored.hasForgotten = later?.hasForgotten ?? true
    return restored
  }

  // Bills and money

  bill(goods: Goods, shippingCents: number): void {
    this.goods = { ...goods, rows: goods.rows.map((row) => ({ ...row, isBilled: true })) }
    const netCents = totalOf(goods, billedCentsOf) + shippingCents
    this.proforma = { goods: billOf(goods), totalCents: netCents + percentOf(netCents, VAT_RATE) }
    this.isReminded = false
  }

  get isUnbilled(): boolean {
    return this.phase !== 'cancelled' && this.proforma !== undefined && this.proforma.goods !== billOf(this.goods)
  }

  get paidCents(): number {
    return this.accounts.at(-1)?.paidCents ?? 0
  }

  private get creditCents(): number {
    const { creditCents = 0, creditedOn = 0 } = this.accounts.at(-1) ?? {}
    return Math.max(0, creditCents - Math.max(0, creditedOn - (this.proforma?.totalCents ?? 0)))
  }

  get balanceCents(): number | null {
    if (!this.proforma) return null
    return (this.phase === 'cancelled' ? this.keptCents : this.proforma.totalCents - this.creditCents) - this.paidCents
  }

  get owedCents(): number {
    return Math.max(0, this.balanceCents ?? 0)
  }

  get refundCents(): number {
    return this.phase === 'cancelled' ? this.paidCents - this.keptCents : Math.max(0, -(this.balanceCents ?? 0))
  }

  removeLastRecord(): void {
    this.accounts.pop()
    this.keptCents = Math.min(this.keptCents, this.paidCents)
  }

  pay(cents: number): void {
    this.accounts.push({ creditCents: 0, creditedOn: 0, ...this.accounts.at(-1), paidCents: this.paidCents + cents })
  }

  refund(cents: number): void {
    const beyondOverpayment = this.balanceCents === null ? 0 : Math.max(0, cents + Math.min(0, this.balanceCents))
    this.accounts.push({
      paidCents: this.paidCents - cents,
      creditCents: this.creditCents + beyondOverpayment,
      creditedOn: this.proforma?.totalCents ?? 0,
    })
    this.keptCents = Math.min(this.keptCents, this.paidCents)
  }

  // Prints and approvals

  /** What has shipped was printed on the cups as they were. */
  measure(productId: number, cup: Cup): void {
    if (this.phase !== 'shipped') this.cups[productId] = cup
  }

  private printsOf(rows: Row[]): Prints {
    const widthOf = ({ productId, design = -1 }: Row): number =>
      (DESIGNS[design]?.scale ?? 0) * sideWidthOf(this.cups[productId])
    return new Map(rows.map((row) => [printOf(row), widthOf(row)]))
  }

  private widthIn(prints: Prints, row: Row): number | undefined {
    const width = prints.get(printOf(row))
    return width !== undefined && width <= sideWidthOf(this.cups[row.productId]) ? width : undefined
  }

  /** Undefined for a row that is not approved. */
  approvedWidthOf(row: Row): number | undefined {
    return this.phase === 'cancelled' ? undefined : this.widthIn(this.approved, row)
  }

  get unapprovedRows(): Row[] {
    return this.cupRows.filter((row) => this.approvedWidthOf(row) === undefined)
  }

  get isApproved(): boolean {
    if (this.cupRows.length === 0) return this.review === 'settled' && this.phase !== 'cancelled'
    return this.review !== 'objected' && this.unapprovedRows.length === 0
  }

  sendMockup(rows: Row[], name: string): void {
    this.mockups.push({
      rowIds: rows.map(({ id }) => id),
      prints: this.printsOf(rows),
      name,
      isDoubtful: this.hasForgotten,
    })
    this.reopen('asked')
    this.isReminded = false
  }

  requestChanges(): void {
    this.reopen('objected')
  }

  private reopen(review: 'asked' | 'objected'): void {
    const [{ rowIds, prints }] = this.mockups.slice(-1)
    const rows = this.cupRows.filter(({ id }) => rowIds.includes(id))
    for (const print of [...prints.keys(), ...rows.map(printOf)]) this.approved.delete(print)
    this.review = review
    this.isReviewOpen = true
  }

  approveMockup(): void {
    this.settle(this.mockups[this.mockups.length - 1].prints)
  }

  vouch(): void {
    this.settle(this.printsOf(this.unapprovedRows))
  }

  private settle(prints: Prints): void {
    for (const [print, width] of prints) this.approved.set(print, width)
    this.review = 'settled'
    if (this.phase === 'in_production') this.isReviewOpen = false
  }

  /** The latest mock-up shows a row as it no longer is, or none of the cups. */
  private get isOvertaken(): boolean {
    const [{ rowIds, prints }] = this.mockups.slice(-1)
    const unshown = this.cupRows.filter((row) => this.widthIn(prints, row) === undefined)
    return unshown.some(({ id }) => rowIds.includes(id) || unshown.length === this.cupRows.length)
  }

  /** `mockup` is the one that the buyer saw. An older app names it by its version alone. */
  outcomeOf(
    mockup: string | undefined,
    isApproval: boolean,
    isByVersion = false,
  ): 'recorded' | 'replaced' | 'too_late' {
    const last = this.mockups.at(-1)
    if (!last || mockup !== last.name || (isByVersion && last.isDoubtful)) return 'replaced'
    if (!this.isUnderWay || !this.isReviewOpen) return 'too_late'
    return isApproval && this.isOvertaken ? 'replaced' : 'recorded'
  }

  get canApprove(): boolean {
    return ['asked', 'objected'].includes(this.review) && this.outcomeOf(this.mockups.at(-1)?.name, true) === 'recorded'
  }

  get awaitsApproval(): boolean {
    return this.canApprove && this.review === 'asked' && !this.isApproved && !this.isUnbilled
  }

  // Production

  get canStart(): boolean {
    return this.phase === 'open' && this.isApproved && !this.isAsked
  }

  start(): void {
    this.phase = 'in_production'
    this.isReviewOpen = false
  }

  get canShip(): boolean {
    return this.phase === 'in_production' && this.isApproved && !this.isUnbilled
  }
}
