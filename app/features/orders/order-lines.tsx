import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { readArtworkFile } from '#data/artwork-files.ts'
import type { OrderView } from '#data/outbox/views.ts'
import { rowsOf } from '#domain/order/rows.ts'
import { LineItem, lineList } from '#order/line-item.tsx'
import { Totals } from '#order/totals.tsx'
import { WashingRequest } from '#order/washing-request.tsx'
import { stack } from '#ui/layout.ts'

/** An order's rows and totals: the server's figures once it has answered, until then those that the buyer saw. */
export function OrderLines({
  details: { request, shown, receipt },
}: {
  details: NonNullable<OrderView['details']>
}): ReactNode {
  const lines = shown.lines.map((line, position) => ({
    ...line,
    position,
    totalCents: receipt?.linesCents[position] ?? line.totalCents,
  }))
  return (
    <div className={stack({ gap: 6 })}>
      <ul className={lineList}>
        {rowsOf(lines).map((line) => (
          <LineItem key={line.position} line={line} loadFile={readArtworkFile} />
        ))}
      </ul>
      <WashingRequest washing={request.washing} />
      <Totals totals={receipt ?? shown} totalLabel={<Trans>Grand total</Trans>} />
    </div>
  )
}
