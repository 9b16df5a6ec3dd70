import { Trans, useLingui } from '@lingui/react/macro'
import { CopyPlus, Pencil, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { readArtworkFile } from '#data/artwork-files.ts'
import { type CartItem, peekCart } from '#data/cart.ts'
import { changeBoxes } from '#data/cart-rows.ts'
import { findProduct, isCup, isOutOfStock } from '#domain/catalog/catalog.ts'
import { type Priced, savingWithOneMoreBox } from '#domain/pricing/pricing.ts'
import { QuantityField } from '#forms/quantity-field.tsx'
import { productTitle } from '#i18n/labels.ts'
import { useFormats } from '#i18n/use-language.ts'
import { LineItem } from '#order/line-item.tsx'
import { openOverlay } from '#shop/overlay.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { css } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'

const controls = css({ display: 'flex', flexWrap: 'wrap', alignItems: 'start', '& > fieldset': { flexGrow: 1 } })
const actions = css({ display: 'flex', marginLeft: 'auto', marginRight: '-2.5' })

interface Props {
  row: CartItem & Priced
  onRemove(): void
}

export function CartRow({ row, onRemove }: Props): ReactNode {
  const { t } = useLingui()
  const { money } = useFormats()
  const { id, productId } = row
  const product = findProduct(useSnapshot().products, productId)
  const title = t(productTitle(product))
  const savingCents = product ? savingWithOneMoreBox(product, row.quantity) : 0
  const saving = money(savingCents)
  function customise(isCopy: boolean): void {
    // By its place, since other colours give it another id.
    const place = peekCart()?.lines.findIndex((line) => line.id === id)
    openOverlay({ kind: 'customise', productId, editing: row, isCopy, place })
  }
  const action = (label: string, icon: ReactNode, onClick: () => void): ReactNode => (
    <Button look="ghost" size="icon" aria-label={label} title={label} onClick={onClick}>
      {icon}
    </Button>
  )
  const buttons = (
    <div className={actions}>
      {product && isCup(product) && (
        <>
          {action(t`Edit ${title}`, <Pencil size={20} />, () => customise(false))}
          {action(t`Duplicate ${title}`, <CopyPlus size={20} />, () => customise(true))}
        </>
      )}
      {action(t`Remove ${title}`, <Trash2 size={20} />, onRemove)}
    </div>
  )
  return (
    <LineItem line={row} loadFile={readArtworkFile}>
      <div className={stack({ gap: 2 })}>
        <div className={controls}>
          {product && (
            <QuantityField
              label={t`Boxes of ${title}`}
              product={product}
              boxes={row.quantity}
              onChange={(boxes) => changeBoxes(id, () => boxes)}
              onStep={(by) => changeBoxes(id, (boxes) => boxes + by)}
            />
          )}
          {buttons}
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
        {!product?.withdrawn && isOutOfStock(product, row.cupColor) && (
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
