import { type ComponentProps, type ReactNode, useEffect, useEffectEvent } from 'react'
import { lazyWithTexts } from '#i18n/lazy-with-texts.tsx'
import { useLazyPart } from '#i18n/use-lazy-part.ts'
import { css } from '#styled/css'

const CheckoutEstimate = lazyWithTexts(() => import('#order/estimate/checkout-estimate.tsx'), 'estimate')

/** Keeps the estimate's room while it loads. An order does not wait for it, and is placed without it if need be. */
export function EstimateSlot(props: ComponentProps<typeof CheckoutEstimate>): ReactNode {
  const { state, load } = useLazyPart(CheckoutEstimate)
  const begin = useEffectEvent(() => void load())
  useEffect(() => begin(), [])
  if (state === 'failed') return null
  return <div className={css({ minHeight: '7.35rem' })}>{state === 'ready' && <CheckoutEstimate {...props} />}</div>
}
