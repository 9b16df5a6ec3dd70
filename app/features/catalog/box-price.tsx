import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { Product } from '#domain/catalog/catalog.ts'
import { divideHalfUp } from '#domain/pricing/pricing.ts'
import { useFormats } from '#i18n/use-language.ts'
import { css } from '#styled/css'

export function BoxPrice({ product }: { product: Product }): ReactNode {
  const price = useFormats().money(divideHalfUp(product.boxPriceMills, 10))
  return (
    <p className={css({ color: 'muted', fontSize: 'sm' })}>
      <Trans>
        <strong className={css({ textStyle: 'price', fontSize: 'xl', color: 'text' })}>{price}</strong> per box
      </Trans>
    </p>
  )
}
