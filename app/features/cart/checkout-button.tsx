import { Trans } from '@lingui/react/macro'
import { type ReactNode, useEffect, useState } from 'react'
import { openOverlay } from '#shop/overlay.ts'
import { afterNextPaint } from '#ui/after-next-paint.ts'
import { Button } from '#ui/button.tsx'

/** It answers the tap itself, so that the checkout can take the cart's place with no frame between them. */
export function CheckoutButton({ disabled }: { disabled: boolean }): ReactNode {
  const [isPressed, setPressed] = useState(false)
  useEffect(() => (isPressed ? afterNextPaint(() => openOverlay({ kind: 'checkout' })) : undefined), [isPressed])
  return (
    <Button look="accent" size="lg" disabled={disabled || isPressed} onClick={() => setPressed(true)}>
      <Trans>Checkout</Trans>
    </Button>
  )
}
