import { plural } from '@lingui/core/macro'
import { useLingui } from '@lingui/react/macro'
import { ShoppingBag } from 'lucide-react'
import type { ReactNode } from 'react'
import { deviceStatus } from '#device/device-status.ts'
import { openOverlay } from '#shop/overlay.ts'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { useStore } from '#ui/store.ts'

const badge = css({
  position: 'absolute',
  top: '0',
  right: '0',
  minWidth: '5',
  paddingInline: '1',
  borderRadius: 'full',
  background: 'accent',
  color: 'accent.contrast',
  fontSize: 'xs',
  lineHeight: '1.25rem',
})

export function CartButton(): ReactNode {
  const { t } = useLingui()
  const { cartLines } = useStore(deviceStatus)
  return (
    <Button
      look="ghost"
      size="icon"
      // The first plural loads the browser's tables of languages, which an untouched page does without.
      aria-label={cartLines > 0 ? t`${plural(cartLines, { one: 'Cart, # line', other: 'Cart, # lines' })}` : t`Cart`}
      className={css({ position: 'relative' })}
      onClick={() => openOverlay({ kind: 'cart' })}
    >
      <ShoppingBag />
      {cartLines > 0 && <span className={badge}>{cartLines}</span>}
    </Button>
  )
}
