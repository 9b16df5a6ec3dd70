import { useLingui } from '@lingui/react/macro'
import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import { isCup, type Product } from '#domain/catalog/catalog.ts'
import { css, cx } from '#styled/css'
import { stack } from '#ui/layout.ts'

export function ProductFeatures({ product }: { product: Product }): ReactNode {
  const { t } = useLingui()
  const features = isCup(product)
    ? [t`Reusable for over 200 washes`, t`Virgin polypropylene`, t`BPA-free and EU food-safe`]
    : [t`Reusable`, t`Keeps hands free`, t`Made in Europe`]
  return (
    <ul className={cx(stack({ gap: 1 }), css({ fontSize: 'sm' }))}>
      {features.map((feature) => (
        <li key={feature} className={css({ display: 'flex', gap: '2' })}>
          <Check size={18} className={css({ color: 'brand', marginTop: '0.5' })} />
          {feature}
        </li>
      ))}
    </ul>
  )
}
