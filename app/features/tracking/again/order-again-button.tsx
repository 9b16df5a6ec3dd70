import { Trans } from '@lingui/react/macro'
import { Repeat } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useSearchParams } from 'react-router-dom'
import type { TrackedOrder } from '#domain/order/tracking.ts'
import { Button } from '#ui/button.tsx'
import { isPreviewed } from '../tracking-api.ts'
import { OrderAgainDialog } from './order-again-dialog.tsx'

/** The shipping e-mail's link, with `?again`, opens the offer at once. */
export function OrderAgainButton({ token, order }: { token: string; order: TrackedOrder }): ReactNode {
  const [query] = useSearchParams()
  const [isOpen, setOpen] = useState(query.has('again'))
  if (order.lines.length === 0) return null
  return (
    <>
      <Button
        look={order.state === 'shipped' ? 'accent' : 'outline'}
        disabled={isPreviewed(token)}
        onClick={() => setOpen(true)}
      >
        <Repeat size={20} />
        <Trans>Order again</Trans>
      </Button>
      {isOpen && <OrderAgainDialog token={token} order={order} onClose={() => setOpen(false)} />}
    </>
  )
}
