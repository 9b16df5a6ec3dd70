import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { TrackedOrder } from '#domain/order/tracking.ts'
import { useFormats } from '#i18n/use-language.ts'
import { DocumentButton, type LoadDocument } from '#order/progress/documents.tsx'
import { Card } from '#ui/card.tsx'
import { Disclosure } from '#ui/disclosure.tsx'
import { stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import { ProformaLabel } from './proforma-label.tsx'

export function DocumentsCard({ order, load }: { order: TrackedOrder; load: LoadDocument }): ReactNode {
  const { money, date } = useFormats()
  const proforma = order.proformas.at(-1)
  if (!proforma) return null
  const [amount, day] = order.payment ? [money(order.payment.amountCents), date(order.payment.paidOn)] : []
  const earlier = [
    ...order.proformas.slice(0, -1).map(({ document }) => document),
    ...order.mockups.slice(0, -1).flatMap(({ documents }) => documents),
  ]
  return (
    <Card title={<Trans>Documents</Trans>}>
      <div className={stack({ gap: 2 })}>
        <DocumentButton document={proforma.document} load={load}>
          <ProformaLabel order={order} proforma={proforma} />
        </DocumentButton>
        {order.templates.map((template) => (
          <DocumentButton key={template.sha256} document={template} load={load}>
            <Trans>Design template, true to scale</Trans>
          </DocumentButton>
        ))}
      </div>
      {order.payment && (
        <Notice tone="success">
          <Trans>
            We received your payment of {amount} on {day}.
          </Trans>
        </Notice>
      )}
      {earlier.length > 0 && (
        <Disclosure summary={<Trans>Earlier versions</Trans>}>
          <div className={stack({ gap: 2 })}>
            {earlier.map((document) => (
              <DocumentButton key={document.filename} document={document} load={load} />
            ))}
          </div>
        </Disclosure>
      )}
    </Card>
  )
}
