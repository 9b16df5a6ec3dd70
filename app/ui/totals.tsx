import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Totals as Amounts } from '#domain/pricing.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css } from '#styled/css'

const table = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'baseline',
  columnGap: '4',
  '& dd': { textAlign: 'end', fontVariantNumeric: 'tabular-nums' },
})
const grand = css({ textStyle: 'heading', marginTop: '1' })

export function Totals({ totals, totalLabel }: { totals: Amounts; totalLabel?: ReactNode }): ReactNode {
  const { money } = useFormats()
  return (
    <dl className={table}>
      <dt>
        <Trans>Subtotal</Trans>
      </dt>
      <dd>{money(totals.subtotalCents)}</dd>
      {totals.discountCents > 0 && (
        <>
          <dt>
            <Trans>Discount</Trans>
          </dt>
          <dd className={css({ color: 'brand' })}>−{money(totals.discountCents)}</dd>
        </>
      )}
      <dt className={grand}>{totalLabel ?? <Trans>Total</Trans>}</dt>
      <dd className={grand}>{money(totals.totalCents)}</dd>
    </dl>
  )
}
