import { Plural, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { InboxOrder } from '#domain/inbox.ts'
import { useFormats } from '#i18n/use-language.ts'
import { useOwnerData } from '#state/use-owner-data.ts'
import { css } from '#styled/css'
import { row } from '#ui/layout.ts'
import { LineItem, lineList } from '#ui/line-item.tsx'
import { aside, Card } from '#ui/owner/card.tsx'
import { Totals } from '#ui/totals.tsx'
import { type ArrivingFile, loadOriginal, Original } from './original.tsx'

export function OrderLines({ order }: { order: InboxOrder }): ReactNode {
  const { t } = useLingui()
  const { money } = useFormats()
  const files = useOwnerData<{ files: ArrivingFile[] }>(`/api/owner/orders/${order.id}/artwork`).data?.files ?? []
  const arrived = files.filter((file) => file.receivedBytes >= file.size).map(({ sha256 }) => sha256)
  const loadFile = async (sha256: string): Promise<Blob | undefined> =>
    arrived.includes(sha256) ? loadOriginal(order.id, sha256) : undefined
  const code = order.discountCode
  return (
    <Card level={3} title={t`What was ordered`}>
      {/* A design is drawn again when its file arrives. */}
      <ul key={arrived.join()} className={lineList}>
        {order.items.map((line, position) => (
          <LineItem key={position} line={line} loadFile={loadFile} />
        ))}
        {order.quote?.lines.map((line, position) => (
          <li key={position} className={row({ spread: true })}>
            <p>
              {line.description}
              {line.boxes > 0 && (
                <span className={aside}>
                  {' '}
                  · <Plural value={line.boxes} one="# box" other="# boxes" />
                </span>
              )}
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
