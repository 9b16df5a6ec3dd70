import { Plural, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { asBilled } from '#domain/billing/goods.ts'
import { designedLinesOf } from '#domain/order/design-groups.ts'
import type { InboxOrder } from '#domain/order/inbox.ts'
import { useFormats } from '#i18n/use-language.ts'
import { LineItem, lineList } from '#order/line-item.tsx'
import { WashingRequest } from '#order/washing-request.tsx'
import { css } from '#styled/css'
import { aside, Card } from '#ui/card.tsx'
import { Disclosure } from '#ui/disclosure.tsx'
import { row } from '#ui/layout.ts'
import { loaderOf } from '../designs/requests.ts'
import { ContentSummary } from '../editor/content-summary.tsx'
import { EditOrderButton } from '../editor/order-buttons.tsx'
import { TOPIC_LABELS } from '../messages/topic-labels.ts'
import { Fact, Facts } from '../parts/facts.tsx'

export function OrderLines({ order, awaited }: { order: InboxOrder; awaited: string[] }): ReactNode {
  const { t } = useLingui()
  const { money } = useFormats()
  const cupLines = designedLinesOf(order.items, order.designs)
  const boxesText = (boxes: number): ReactNode => <Plural value={boxes} one="# box" other="# boxes" />
  const interests = order.interests.map((service) => t(TOPIC_LABELS[service])).join(', ')
  return (
    <Card level={3} title={t`What was ordered`} action={<EditOrderButton order={order} />}>
      {/* A design is drawn again when its file arrives. */}
      <ul key={awaited.join()} className={lineList}>
        {asBilled(order.items).map((line) => (
          <LineItem
            key={line.id}
            line={cupLines.find(({ id }) => id === line.id) ?? line}
            loadFile={loaderOf(order.id)}
          />
        ))}
        {order.charges.map((line) => (
          <li key={line.id} className={row({ spread: true })}>
            <p>
              {line.description}
              {line.boxes > 0 && <span className={aside}> · {boxesText(line.boxes)}</span>}
            </p>
            <span className={css({ textStyle: 'price' })}>{money(line.amountCents)}</span>
          </li>
        ))}
        {order.discountCents > 0 && (
          <li className={row({ spread: true })}>
            <p>
              {t`Discount`} <span className={aside}>{order.discountCode}</span>
            </p>
            <span className={css({ textStyle: 'price' })}>{money(-order.discountCents)}</span>
          </li>
        )}
      </ul>
      <WashingRequest washing={order.washing} />
      {(order.note || interests) && (
        <Facts>
          <Fact isWide label={t`The buyer's note`}>
            {order.note}
          </Fact>
          <Fact isWide label={t`Also interested in`}>
            {interests}
          </Fact>
        </Facts>
      )}
      {order.firstSent && (
        <Disclosure summary={t`As first ordered`}>
          <ContentSummary content={order.firstSent} />
        </Disclosure>
      )}
    </Card>
  )
}
