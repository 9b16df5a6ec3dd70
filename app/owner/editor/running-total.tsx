import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Totals } from '#domain/pricing/pricing.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css } from '#styled/css'

export function RunningTotal({ totals }: { totals: Totals | undefined }): ReactNode {
  const { t } = useLingui()
  const { money } = useFormats()
  const discount = totals?.discountCents ? money(totals.discountCents) : undefined
  return (
    <p role="status" className={css({ flex: '1 1 0', minWidth: '24', lineHeight: 1.2 })}>
      <span className={css({ display: 'block', textStyle: 'price', fontSize: 'lg' })}>
        {totals ? money(totals.totalCents) : '—'}
      </span>
      <span className={css({ fontSize: 'xs', color: 'muted' })}>
        {discount && `${t`After a discount of ${discount}.`} `}
        {t`Without VAT and shipping.`}
      </span>
    </p>
  )
}
