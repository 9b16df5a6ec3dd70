import { Trans, useLingui } from '@lingui/react/macro'
import { Pencil, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { readArtworkFile } from '#data/artwork-files.ts'
import { addBoxes, type CartItem } from '#data/cart.ts'
import { boxChoicesOf, findProduct, isCup, isOutOfStock } from '#domain/catalog/catalog.ts'
import { savingWithOneMoreBox } from '#domain/pricing/pricing.ts'
import { productTitle } from '#i18n/labels.ts'
import { useFormats } from '#i18n/use-language.ts'
import { LineItem } from '#order/line-item.tsx'
import { openOverlay } from '#shop/overlay.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import { Stepper } from '#ui/stepper.tsx'

export function CartLine({ line, onRemove }: { line: CartItem & { totalCents: number }; onRemove(): void }): ReactNode {
  const { t } = useLingui()
  const { money } = useFormats()
  const product = findProduct(useSnapshot().products, line.productId)
  const title = t(productTitle(product))
  const savingCents = product && !product.pricedOnProforma ? savingWithOneMoreBox(product, line.quantity) : 0
  const saving = money(savingCents)
  const most = product ? boxChoicesOf(product).length : line.quantity
  const { totalCents: _, ...editing } = line
  return (
    <LineItem line={line} loadFile={readArtworkFile}>
      <div className={stack({ gap: 2 })}>
        <div className={css({ display: 'flex', gap: '1', '& > :first-child': { marginRight: 'auto' } })}>
          <Stepper
            least={1}
            fewerLabel={t`One box fewer`}
            moreLabel={t`One box more`}
            value={line.quantity}
            most={most}
            onChange={(quantity) => addBoxes(line.id, quantity - line.quantity, most)}
          >
            {line.quantity}
          </Stepper>
          {product && isCup(product) && (
            <Button
              look="ghost"
              size="icon"
              aria-label={t`Edit ${title}`}
              onClick={() => openOverlay({ kind: 'customise', productId: product.id, editing })}
            >
              <Pencil size={20} />
            </Button>
          )}
          <Button look="ghost" size="icon" aria-label={t`Remove ${title}`} onClick={onRemove}>
            <Trash2 size={20} />
          </Button>
        </div>
        {savingCents > 0 && (
          <Notice tone="success">
            <Trans>With one more box, this line costs {saving} less.</Trans>
          </Notice>
        )}
        {product?.withdrawn && (
          <Notice tone="waiting">
            <Trans>This product is no longer offered. If you order it, we will contact you about it.</Trans>
          </Notice>
        )}
        {!product?.withdrawn && isOutOfStock(product, line.cupColor) && (
          <Notice tone="waiting">
            <Trans>
              This cup colour is out of stock. Choose another, or order it and we will contact you about it.
            </Trans>
          </Notice>
        )}
      </div>
    </LineItem>
  )
}
