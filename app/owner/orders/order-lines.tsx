import { Plural, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { InboxOrder } from '#domain/order/inbox.ts'
import { useFormats } from '#i18n/use-language.ts'
import { LineItem, lineList } from '#order/line-item.tsx'
import { Totals } from '#order/totals.tsx'
import { css } from '#styled/css'
import { aside, Card } from '#ui/card.tsx'
import { row } from '#ui/layout.ts'
import { Original } from './original.tsx'
import { PlacedDesign } from './placed-design.tsx'
import { loadOriginal, useArtworkFiles } from './requests.ts'

export function OrderLines({ order }: { order: InboxOrder }): ReactNode {
  const { t } = useLingui()
  const { money } = useFormats()
  const files = useArtworkFiles(order.id)
  const arrived = files.filter((file) => file.receivedBytes >= file.size).map(({ sha256 }) => sha256)
  async function loadFile(sha256: string): Promise<Blob | undefined> {
    return arrived.includes(sha256) ? loadOriginal(order.id, sha256) : undefined
  }
  const boxesText = (boxes: number): ReactNode => <Plural value={boxes} one="# box" other="# boxes" />
  const code = order.discountCode
  return (
    <Card level={3} title={t`What was ordered`}>
      {/* A design is drawn again when its file arrives. */}
      <ul key={arrived.join()} className={lineList}>
        {order.items.map((line) => (
          <LineItem key={line.id} line={line} loadFile={loadFile}>
            {line.artwork?.placement && <PlacedDesign line={line} loadFile={loadFile} />}
          </LineItem>
        ))}
        {order.quote?.lines.map((line) => (
          <li key={line.id} className={row({ spread: true })}>
            <p>
              {line.description}
              {line.boxes > 0 && <span className={aside}> · {boxesText(line.boxes)}</span>}
            </p>
            <span className={css({ textStyle: 'price' })}>{money(line.amountCents)}</span>
          </li>
        ))}
      </ul>
      {files.map((file) => (
        <Original key={file.sha256} orderId={order.id} file={file} />
      ))}
      <Totals totals={order} />
      <p className={aside}>
        {order.discountCents > 0 && `${t`With the code ${code}.`} `}
        {t`Without VAT and shipping.`}
      </p>
    </Card>
  )
}
