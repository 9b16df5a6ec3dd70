import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Product } from '#domain/catalog/catalog.ts'
import { lineCents } from '#domain/pricing/pricing.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css } from '#styled/css'
import { smallPrint } from '#ui/tiles.ts'
import type { Choices } from './choices.ts'

export function RunningPrice({ product, choices }: { product: Product; choices: Choices }): ReactNode {
  const { t } = useLingui()
  const { money, number } = useFormats()
  const cups = number(choices.quantity * product.unitsPerBox)
  return (
    <p role="status" className={css({ display: 'grid', flexShrink: 0, lineHeight: 1.2 })}>
      <span className={css({ textStyle: 'price', fontSize: 'xl' })}>{money(lineCents([product], choices))}</span>{' '}
      <span className={smallPrint}>{t`${cups} cups`}</span>
    </p>
  )
}
