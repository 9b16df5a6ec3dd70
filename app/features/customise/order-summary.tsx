import { Plural, Trans, useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { holdersCents } from '#domain/pricing/pricing.ts'
import { HOLDER_LABELS } from '#i18n/labels.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css, cx } from '#styled/css'
import { stack } from '#ui/layout.ts'
import { smallPrint } from '#ui/tiles.ts'
import { type PriceProps, pricesOf } from './choices.ts'

const table = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gap: '{spacing.1} {spacing.4}',
  fontSize: 'sm',
  '& dd': { textAlign: 'end', fontVariantNumeric: 'tabular-nums' },
  '& :is(dt, dd):last-of-type': { fontSize: 'md', fontWeight: 720 },
})

export function OrderSummary(props: PriceProps): ReactNode {
  const { product, choices } = props
  const { t } = useLingui()
  const { money, number, unitPrice } = useFormats()
  const boxes = choices.quantity
  const cents = pricesOf(props)
  const cups = number(boxes * product.unitsPerBox)
  const price = unitPrice(cents.perCup)
  return (
    <section className={cx(stack({ gap: 2 }), css({ padding: '4', background: 'sunken', borderRadius: 'md' }))}>
      <h3 className={css({ fontWeight: 700 })}>{t`Order summary`}</h3>
      <dl className={table}>
        <dt>
          <Plural value={boxes} one="# box" other="# boxes" /> · {t`${cups} cups`}{' '}
          <span className={cx(smallPrint, css({ display: 'inline-block' }))}>({t`${price} per cup`})</span>
        </dt>
        <dd>{money(cents.cups)}</dd>
        {choices.holder !== 'none' && (
          <>
            <dt>
              {number(choices.holdersPerBox)} × {t(HOLDER_LABELS[choices.holder])}
            </dt>
            <dd>{money(holdersCents(choices))}</dd>
          </>
        )}
        <dt>{t`Total`}</dt>
        <dd>{money(cents.total)}</dd>
      </dl>
      <p className={smallPrint}>
        <Trans>VAT and shipping are added on the pro-forma. Nothing is paid now.</Trans>
      </p>
    </section>
  )
}
