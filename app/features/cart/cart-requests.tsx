import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { removeWashing } from '#data/cart-plan.ts'
import type { Washing } from '#domain/order/washing.ts'
import { WashingRequest } from '#order/washing-request.tsx'
import { closeOverlay } from '#shop/overlay.ts'
import { css, cx } from '#styled/css'
import { RouteLink, textLink } from '#ui/navigation/route-link.tsx'

const target = css({ display: 'grid', alignItems: 'center', width: 'fit-content', minHeight: '11', fontSize: 'sm' })

/** What a cart can ask the shop to quote. */
export function CartRequests({ washing }: { washing: Washing | undefined }): ReactNode {
  const { t } = useLingui()
  return (
    <div>
      <WashingRequest washing={washing} onRemove={() => removeWashing()} />
      <RouteLink to="quote" query={{ cart: '1' }} onClick={closeOverlay} className={cx(textLink, target)}>
        {t`Ask for a quote for this cart`}
      </RouteLink>
    </div>
  )
}
