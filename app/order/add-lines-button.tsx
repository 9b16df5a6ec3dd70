import { useLingui } from '@lingui/react/macro'
import { Check, ShoppingCart } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { CartLine } from '#domain/order/cart-line.ts'
import { openOverlay } from '#shop/overlay.ts'
import { Button } from '#ui/button.tsx'
import { useAddToCart } from './use-add-to-cart.ts'

/** Adds several lines to the cart. It then leads to the cart until the lines change, so a second tap doubles nothing. */
export function AddLinesButton({ lines }: { lines: CartLine[] }): ReactNode {
  const { t } = useLingui()
  const addToCart = useAddToCart()
  const [added, setAdded] = useState<string>()
  const offered = JSON.stringify(lines)
  const isAdded = added === offered

  async function add(): Promise<void> {
    setAdded(offered)
    if (!(await addToCart(lines))) setAdded(undefined)
  }

  return (
    <Button look={isAdded ? 'brand' : 'accent'} size="lg" onClick={isAdded ? () => openOverlay({ kind: 'cart' }) : add}>
      {isAdded ? <Check size={20} /> : <ShoppingCart size={20} />}
      {isAdded ? t`View cart` : t`Add to cart`}
    </Button>
  )
}
