import type { OrderView } from '#data/outbox/views.ts'
import { howPageLoaded } from '#device/page-load.ts'

const KEY = 'placed-order'

/** The order last placed in this tab. It survives a reload and ends with the tab. */
export interface PlacedOrder {
  key: string
  /** Its buyer has left the confirmation, so whoever comes back to it may be somebody else. */
  wasLeft?: boolean
  /** Its arrival or refusal has had its toast. */
  wasAnnounced?: boolean
  /** As it was saved, to show until it has been read back. It holds personal details, so it stays in memory. */
  firstView?: OrderView | undefined
}

/** Stands in where the browser blocks session storage. */
let inMemory: PlacedOrder | null = null

function storedOrder(): PlacedOrder | null {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? 'null')
  } catch {
    return null
  }
}

export function placedOrder(): PlacedOrder | null {
  const stored = inMemory ? null : storedOrder()
  // It comes from an earlier page of this tab, which was left unless this is its reload.
  if (stored) setPlacedOrder(howPageLoaded() === 'reload' ? stored : { ...stored, wasLeft: true })
  return inMemory
}

/** This tab placed the order, and its buyer is still at the confirmation. */
export function isOwnOrder(key: string): boolean {
  const placed = placedOrder()
  return placed?.key === key && !placed.wasLeft
}

export function setPlacedOrder(order: PlacedOrder | null): void {
  inMemory = order
  try {
    sessionStorage.setItem(KEY, JSON.stringify(order && { ...order, firstView: undefined }))
  } catch {}
}

export function markPlacedOrder(key: string, marks: Omit<PlacedOrder, 'key'>): void {
  const placed = placedOrder()
  if (placed?.key === key) setPlacedOrder({ ...placed, ...marks })
}
