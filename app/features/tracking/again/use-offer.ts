import { useEffect, useState } from 'react'
import { callApi } from '#data/api/client.ts'
import { betterCode, type CartCode } from '#data/cart.ts'
import { deviceStatus } from '#device/device-status.ts'
import { isWithdrawn } from '#domain/catalog/catalog.ts'
import { unpackDesigns } from '#domain/order/order-designs.ts'
import { equalRows, joined, type Row } from '#domain/order/rows.ts'
import type { Repeat, TrackedOrder } from '#domain/order/tracking.ts'
import { refreshShop } from '#shop/refresh-shop.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { useStore } from '#ui/store.ts'

/** On a hanging link, the offer is made from what this device knows. */
const PATIENCE_MS = 6000

export interface Offer {
  /** Undefined while the server is being asked. */
  repeat: Repeat | 'unreachable' | undefined
  /** The order's rows as a cart would hold them. */
  lines: { line: Row; lastCents: number; isOffered: boolean }[]
  /** Last time's if it still holds, unless the cart has a better one. */
  code: CartCode | null
}

/** What can be ordered again today. */
export function useOffer(token: string, order: TrackedOrder, cartCode: CartCode | null): Offer {
  const { products } = useSnapshot()
  const { isOffline } = useStore(deviceStatus)
  const [repeat, setRepeat] = useState<Offer['repeat']>()

  useEffect(() => {
    let isCurrent = true
    Promise.all([callApi('GET /api/tracking/repeat', { token, timeoutMs: PATIENCE_MS }), refreshShop()]).then(
      ([answer]) => isCurrent && setRepeat(answer),
      () => isCurrent && setRepeat((known) => known ?? 'unreachable'),
    )
    return () => {
      isCurrent = false
    }
  }, [token, isOffline])

  const lines = equalRows(order.lines).flatMap((sold) =>
    unpackDesigns({ items: [joined(sold)], designs: order.designs }).map((line) => ({
      line,
      lastCents: sold.reduce((sum, { totalCents }) => sum + totalCents, 0),
      isOffered: !isWithdrawn(products, line),
    })),
  )
  const last = typeof repeat === 'object' ? repeat.code : null
  const stillValid = last?.percentToday ? { code: last.code, percent: last.percentToday } : null
  return { repeat, lines, code: betterCode(cartCode, stillValid) }
}
