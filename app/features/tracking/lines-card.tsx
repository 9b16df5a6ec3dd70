import { Plural, Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { readArtworkFile } from '#data/artwork-files.ts'
import type { TrackedOrder } from '#domain/order/tracking.ts'
import { useFormats } from '#i18n/use-language.ts'
import { LineItem, lineList } from '#order/line-item.tsx'
import { Totals } from '#order/totals.tsx'
import { css } from '#styled/css'
import { aside, Card } from '#ui/card.tsx'
import { row } from '#ui/layout.ts'

export function LinesCard({ order }: { order: TrackedOrder }): ReactNode {
  const { money, date } = useFormats()
  const eventDate = order.eventDate && date(order.eventDate)
  return (
    <Card title={<Trans>What you asked for</Trans>}>
      <ul className={lineList}>
        {order.lines.map((line) => (
          <LineItem key={line.id} line={line} loadFile={readArtworkFile} />
        ))}
        {order.quotedLines.map(({ id, description, boxes, amountCents }) => (
          <li key={id}>
            <p>{description}</p>
            <p className={row({ spread: true })}>
              <span className={aside}>{boxes > 0 && <Plural value={boxes} one="# box" other="# boxes" />}</span>
              <span className={css({ textStyle: 'price' })}>{money(amountCents)}</span>
            </p>
          </li>
        ))}
      </ul>
      <Totals totals={order.totals} />
      <p className={aside}>
        <Trans>Before VAT and shipping. The pro-forma invoice has the amount to pay.</Trans>
      </p>
      {eventDate && (
        <p>
          <Trans>Event date: {eventDate}</Trans>
        </p>
      )}
    </Card>
  )
}
