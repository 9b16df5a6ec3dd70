import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Cart } from '#data/cart.ts'
import type { Totals as Amounts } from '#domain/pricing/pricing.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css } from '#styled/css'
import { CodeChangeNotice } from './code-change-notice.tsx'

const table = css({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignItems: 'baseline',
  columnGap: '4',
  '& dd': { textAlign: 'end', fontVariantNumeric: 'tabular-nums' },
})
const grand = css({ textStyle: 'heading', marginTop: '1' })

interface Props {
  totals: Amounts & Pick<Cart, 'codeChange'>
  totalLabel?: ReactNode
}

export function Totals({ totals, totalLabel }: Props): ReactNode {
  const { money } = useFormats()
  return (
    <>
      {totals.codeChange && <CodeChangeNotice change={totals.codeChange} />}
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
    </>
  )
}
