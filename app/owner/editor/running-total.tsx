import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { type Goods, totalsOfGoods } from '#domain/billing/goods.ts'
import { withKitsCents } from '#domain/pricing/pricing.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css } from '#styled/css'

export function RunningTotal({ goods }: { goods: Goods }): ReactNode {
  const { t } = useLingui()
  const { money } = useFormats()
  const { discountCents, totalCents } = totalsOfGoods(goods)
  const discount = discountCents ? money(discountCents) : undefined
  return (
    <p role="status" className={css({ flex: '1 1 0', minWidth: '24', lineHeight: 1.2 })}>
      <span className={css({ display: 'block', textStyle: 'price', fontSize: 'lg' })}>
        {Number.isNaN(totalCents) ? '—' : money(withKitsCents(totalCents, goods.items))}
      </span>
      <span className={css({ fontSize: 'xs', color: 'muted' })}>
        {discount && `${t`After a discount of ${discount}.`} `}
        {t`Without VAT and shipping.`}
      </span>
    </p>
  )
}
