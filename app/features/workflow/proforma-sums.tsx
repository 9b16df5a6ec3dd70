import { useLingui } from '@lingui/react/macro'
import { Fragment, type ReactNode } from 'react'
import { type DraftTerms, figuresOf } from '#domain/proforma.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css } from '#styled/css'

const sums = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  columnGap: '4',
  padding: '4',
  background: 'sunken',
  borderRadius: 'md',
  '& dd': { textAlign: 'end', fontVariantNumeric: 'tabular-nums' },
  '& > :nth-last-child(-n + 2)': { textStyle: 'heading', marginTop: '2' },
})

/** A figure that cannot be known yet is a dash, and so is every sum that depends on it. */
export function ProformaSums({ terms }: { terms: DraftTerms }): ReactNode {
  const { t } = useLingui()
  const { money } = useFormats()
  const shippingCents = terms.shippingCents ?? Number.NaN
  const figures = figuresOf({ ...terms, shippingCents, vat: terms.vat ?? { treatment: 'domestic', rate: Number.NaN } })
  const rows: [string, number | false][] = [
    [t`Subtotal`, figures.subtotalCents],
    [t`Discount`, figures.discountCents !== 0 && -figures.discountCents],
    [t`Express service`, terms.expressCents !== 0 && terms.expressCents],
    [t`Shipping`, shippingCents],
    [t`Total before VAT`, figures.netCents],
    [t`VAT`, figures.vatCents],
    [t`Total`, figures.totalCents],
  ]
  return (
    <dl className={sums}>
      {rows.map(
        ([label, cents]) =>
          cents !== false && (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>{Number.isNaN(cents) ? '—' : money(cents)}</dd>
            </Fragment>
          ),
      )}
    </dl>
  )
}
