import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { useFormats } from '#i18n/use-language.ts'
import { css } from '#styled/css'
import { smallPrint } from '#ui/tiles.ts'
import { isComplete, type PriceProps, pricesOf } from './choices.ts'

export function RunningPrice(props: PriceProps): ReactNode {
  const { product, choices } = props
  const { t } = useLingui()
  const { money, number, unitPrice } = useFormats()
  const cents = pricesOf(props)
  const price = unitPrice(cents.perCup)
  const cups = number(choices.quantity * product.unitsPerBox)
  return (
    <p role="status" className={css({ display: 'grid', flexShrink: 0, lineHeight: 1.2 })}>
      <span className={css({ textStyle: 'price', fontSize: 'xl' })}>{money(cents.total)}</span>{' '}
      <span className={smallPrint}>{isComplete(choices) ? t`${price} per cup` : t`${cups} cups`}</span>
    </p>
  )
}
