import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { useLocation } from 'react-router-dom'
import { NoOrder } from '#features/tracking/no-order.tsx'
import { OrderTracker } from '#features/tracking/order-tracker.tsx'
import { useHydrated } from '#state/use-hydrated.ts'
import { css } from '#styled/css'
import { PageMeta } from '#ui/page-meta.tsx'
import { Section } from '#ui/section.tsx'
import { Spinner } from '#ui/spinner.tsx'

export default function TrackingPage(): ReactNode {
  const { t } = useLingui()
  // A link copied out of an e-mail often brings a full stop or a bracket with it.
  const token = /^#([\w-]+)/.exec(useLocation().hash)?.[1]
  const content = token ? <OrderTracker key={token} token={token} /> : <NoOrder reason="link_not_valid" />
  return (
    <Section space="tight" className={css({ minHeight: '70dvh' })}>
      <PageMeta title={t`Your order`} description={t`Follow your order, read its documents and approve the mock-up.`} />
      {useHydrated() ? content : <Spinner />}
    </Section>
  )
}
