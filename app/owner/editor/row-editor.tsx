import { useLingui } from '@lingui/react/macro'
import { Copy, Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { Cup } from '#cup/cup.tsx'
import type { ProformaLine } from '#domain/billing/proforma.ts'
import { findProduct, isCup, maxBoxesOf, type Product } from '#domain/catalog/catalog.ts'
import type { MadeRow } from '#domain/order/make-rows.ts'
import { MOST_BOXES_PER_ROW } from '#domain/order/owner-order.ts'
import { describeLine } from '#domain/words/describe-line.ts'
import { AmountField } from '#forms/amount-field.tsx'
import { QuantityField } from '#forms/quantity-field.tsx'
import { productTitle } from '#i18n/labels.ts'
import { useFormats } from '#i18n/use-language.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { css, cx } from '#styled/css'
import { Button } from '#ui/button.tsx'
import { aside } from '#ui/card.tsx'
import { stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import type { DraftRow } from './draft.ts'
import { RowChoices } from './row-choices.tsx'
import { centsOf, RowPrice } from './row-price.tsx'

const frame = css({
  minWidth: '0',
  borderBottom: '1px solid {colors.line}',
  paddingBottom: '2',
  sm: { paddingTop: '4', paddingInline: '4', border: '1px solid {colors.line}', borderRadius: 'lg' },
})
const head = css({ display: 'grid', gridTemplateColumns: 'auto minmax(0, 1fr) auto auto', alignItems: 'center' })
const stand = css({
  display: 'grid',
  placeItems: 'center',
  width: '12',
  height: '14',
  marginRight: '3',
  borderRadius: 'md',
  background: 'stage',
})

/** Says where the owner billed a row otherwise than it was ordered. */
function BilledOtherwise({ made: { source }, billed }: Pick<Props, 'made' | 'billed'>): ReactNode {
  const { t } = useLingui()
  const { money, number } = useFormats()
  if (!source || !billed) return null
  const own = billed.filter(({ lineId, lineIds = [lineId] }) => lineIds.includes(source.id))
  const boxCount = own.reduce((sum, line) => sum + line.boxes, 0)
  const cents = own.reduce((sum, line) => sum + line.amountCents, 0)
  if (boxCount === source.quantity && cents === (source.listCents ?? source.totalCents)) return null
  const [boxes, amount] = [number(boxCount), money(cents)]
  return (
    <Notice>
      {t`The pro-forma has other figures for this row (boxes: ${boxes}, amount: ${amount}). Changing its goods or its price here replaces them.`}
    </Notice>
  )
}

interface Props {
  row: DraftRow
  position: number
  made: MadeRow
  /** The lines of the order's pro-forma, if it has one. */
  billed: ProformaLine[] | undefined
  change(part: Partial<DraftRow>): void
  errorAt(field: string): string | undefined
  onDuplicate: (() => void) | undefined
  onRemove: (() => void) | undefined
}

export function RowEditor({ row, position, made, billed, change, errorAt, onDuplicate, onRemove }: Props): ReactNode {
  const { t, i18n } = useLingui()
  const { money, unitPrice } = useFormats()
  const product = findProduct(useSnapshot().products, row.productId) as Product
  const { source, lines } = made
  const title = t(productTitle(product))
  const cents = centsOf(made)
  const each = unitPrice((cents ?? 0) / (row.boxes * product.unitsPerBox))
  const remarks = [
    isCup(product) && cents !== undefined && t`${each} per cup`,
    isCup(product) && source && describeLine(source, source.product, i18n).cup?.artwork,
    lines?.[0]?.listCents !== undefined && t`Added on the pro-forma`,
  ]
  const quantity = (
    <QuantityField
      label={t`Boxes of ${title}`}
      product={product}
      boxes={row.boxes}
      mostLines={MOST_BOXES_PER_ROW / maxBoxesOf(product)}
      onChange={(boxes) => change({ boxes })}
      onFault={(isRefused) => change({ isRefused })}
    />
  )
  const props = { product, row, change, errorAt }
  return (
    <fieldset aria-label={t`Row ${position}`} className={cx(frame, stack({ gap: 3 }))}>
      <div className={head}>
        <div className={stand}>
          <Cup product={product} cupColor={row.cupColor} holder={row.holder} className={css({ height: '11' })}>
            <g />
          </Cup>
        </div>
        <div className={css({ lineHeight: 1.25, overflowWrap: 'anywhere' })}>
          <p className={css({ textStyle: 'price' })}>{cents === undefined ? '—' : money(cents)}</p>
          <p className={aside}>{remarks.filter(Boolean).join(' · ')}</p>
        </div>
        <Button
          look="ghost"
          size="icon"
          aria-label={t`Duplicate row ${position}`}
          disabled={!onDuplicate}
          onClick={onDuplicate}
        >
          <Copy size={20} />
        </Button>
        <Button look="ghost" size="icon" aria-label={t`Remove row ${position}`} disabled={!onRemove} onClick={onRemove}>
          <Trash2 size={20} />
        </Button>
      </div>
      <RowChoices {...props} quantity={quantity} />
      {isCup(product) && source?.kind === 'cup' && source.fillLineMl && (
        <AmountField
          kind="count"
          label={t`Fill line (ml)`}
          hint={t`0 for none.`}
          className={css({ maxWidth: '48' })}
          value={row.fillLineMl ?? 0}
          whenEmpty={0}
          error={errorAt('fillLineMl')}
          onChange={(ml) => change({ fillLineMl: ml === 0 ? undefined : ml })}
        />
      )}
      <RowPrice {...props} made={made} />
      <BilledOtherwise made={made} billed={billed} />
    </fieldset>
  )
}
