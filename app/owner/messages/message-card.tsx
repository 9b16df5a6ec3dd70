import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { asBilled } from '#domain/billing/goods.ts'
import { CUP_COLORS, HOLDERS } from '#domain/catalog/cup-options.ts'
import { OUTLINES_TYPE } from '#domain/design/outlines.ts'
import { designedLinesOf } from '#domain/order/design-groups.ts'
import type { InboxMessage } from '#domain/order/inbox.ts'
import type { StoredQuote } from '#domain/order/records.ts'
import { CUP_COLOR_LABELS, HOLDER_LABELS } from '#i18n/labels.ts'
import { useFormats } from '#i18n/use-language.ts'
import { LineItem, lineList } from '#order/line-item.tsx'
import { WashingRequest } from '#order/washing-request.tsx'
import { css } from '#styled/css'
import { aside, Card } from '#ui/card.tsx'
import { row } from '#ui/layout.ts'
import { Original } from '../orders/original.tsx'
import { awaitedOf, loadOriginal, useArtworkFiles } from '../orders/requests.ts'
import { Fact, Facts } from '../parts/facts.tsx'
import { TOPIC_LABELS } from './topic-labels.ts'

/** The rows that came with a quote request, with their designs and files. */
function QuotedCart({ quote: { id, items = [], designs } }: { quote: StoredQuote }): ReactNode {
  const { t } = useLingui()
  const files = useArtworkFiles(id, 'messages')
  const designed = designedLinesOf(items, designs)
  const rows = asBilled(items).map((sent) => designed.find((cup) => cup.id === sent.id) ?? sent)
  const total = useFormats().money(rows.reduce((sum, line) => sum + line.totalCents, 0))
  const loadFile = (sha256: string): Promise<Blob | undefined> =>
    loadOriginal(id, sha256, 'messages').catch(() => undefined)
  return (
    <>
      {/* A design is drawn again when its file arrives. */}
      <ul key={awaitedOf(files).join()} className={lineList}>
        {rows.map((line) => (
          <LineItem key={line.id} line={line} loadFile={loadFile} />
        ))}
      </ul>
      <p className={aside}>{t`${total} at list prices, without VAT and shipping.`}</p>
      <div className={row({ gap: 2 })}>
        {files
          .filter(({ type }) => type !== OUTLINES_TYPE)
          .map((file) => (
            <Original key={file.sha256} orderId={id} box="messages" file={file} />
          ))}
      </div>
    </>
  )
}

function QuoteFacts({ quote }: { quote: InboxMessage & { kind: 'quote' } }): ReactNode {
  const { t } = useLingui()
  const { number } = useFormats()
  // These fields are free text, which names one of the shop's options when the form was used.
  const color = CUP_COLORS.find((name) => name === quote.cupColor)
  const holder = HOLDERS.find((name) => name === quote.holder)
  return (
    <Facts>
      <Fact label={t`Topic`}>{t(TOPIC_LABELS[quote.topic])}</Fact>
      <Fact label={t`Product`}>{quote.product}</Fact>
      <Fact label={t`Number of cups`}>{quote.cups ? number(quote.cups) : undefined}</Fact>
      <Fact label={t`Cup colour`}>{color ? t(CUP_COLOR_LABELS[color]) : quote.cupColor}</Fact>
      <Fact label={t`Ink colour`}>{quote.inkColor}</Fact>
      {holder !== 'none' && <Fact label={t`Holder`}>{holder ? t(HOLDER_LABELS[holder]) : quote.holder}</Fact>}
    </Facts>
  )
}

export function MessageCard({ message }: { message: InboxMessage }): ReactNode {
  const { t } = useLingui()
  const { dateTime } = useFormats()
  const title =
    (message.kind === 'subject' && message.subject) || (message.kind === 'quote' ? t`Quote request` : t`Message`)
  return (
    <Card level={3} title={title} action={<p className={aside}>{dateTime(message.placedAt)}</p>}>
      <p
        lang={message.language}
        className={css({ maxWidth: 'prose', whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' })}
      >
        {message.message}
      </p>
      {message.kind === 'quote' && (
        <>
          <QuoteFacts quote={message} />
          <WashingRequest washing={message.washing} />
          {message.items && <QuotedCart quote={message} />}
        </>
      )}
    </Card>
  )
}
