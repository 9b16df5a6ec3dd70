import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { canTake } from '#domain/order/order-states.ts'
import type { TrackedOrder } from '#domain/order/tracking.ts'
import { DocumentButton, type LoadDocument } from '#order/progress/documents.tsx'
import { Card } from '#ui/card.tsx'
import { Disclosure } from '#ui/disclosure.tsx'
import { stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import { ProformaLabel } from './proforma-label.tsx'

export function DocumentsCard({ order, load }: { order: TrackedOrder; load: LoadDocument }): ReactNode {
  const proforma = order.proformas.at(-1)
  if (!proforma) return null
  const earlier = [
    ...order.proformas.slice(0, -1).map(({ document }) => document),
    ...order.mockups.slice(0, -1).flatMap(({ documents }) => documents),
  ]
  return (
    <Card title={<Trans>Documents</Trans>}>
      {order.isProformaOutdated && canTake(order.state, 'proforma_sent') && (
        <Notice tone="waiting">
          <Trans>Your order has changed since this pro-forma. Please wait for the corrected one before you pay.</Trans>
        </Notice>
      )}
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
