import { useLingui } from '@lingui/react/macro'
import { useEffect, useState } from 'react'
import { type OrderView, readEntry } from '#data/outbox/views.ts'
import { usePageCache } from '#device/page-load.ts'
import { useLive } from '#device/use-live.ts'
import { markPlacedOrder, placedOrder } from '#order/placed-order.ts'
import { toast } from '#ui/toast.ts'

async function readPlacedOrder(): Promise<OrderView | null> {
  const placed = placedOrder()
  if (!placed) return null
  const entry = await readEntry(placed.key, { isOwn: !placed.wasLeft })
  return entry?.kind === 'order' ? entry : null
}

function leave(key: string | undefined): void {
  if (key) markPlacedOrder(key, { wasLeft: true, firstView: undefined })
}

/** The order just placed in this tab, live; null when there is none. Its outcome is announced once. */
export function usePlacedOrder(): OrderView | null | undefined {
  const { t } = useLingui()
  const stored = useLive(readPlacedOrder, [placedOrder()?.key])
  const order = stored === undefined ? placedOrder()?.firstView : stored
  const key = order?.key
  const [wasCached, setCached] = useState(false)

  useEffect(() => () => leave(key), [key])
  usePageCache('pagehide', () => {
    leave(key)
    setCached(true)
  })

  useEffect(() => {
    if (!order || placedOrder()?.wasAnnounced) return
    if (order.state === 'sent')
      toast({
        title: t`Order submitted successfully`,
        description: t`We'll contact you shortly with more information.`,
      })
    else if (order.state === 'refused')
      toast({ variant: 'destructive', title: t`Failed to submit order`, description: order.refusal?.message })
    else return
    markPlacedOrder(order.key, { wasAnnounced: true })
  }, [order, t])

  return order && wasCached ? { ...order, details: undefined } : order
}
