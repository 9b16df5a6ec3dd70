import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { isOutOfStock } from '#domain/catalog/catalog.ts'
import type { CupColor } from '#domain/catalog/cup-options.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { Notice } from '#ui/notice.tsx'

/** Says why the plan passes over a model. */
export function OutOfStock({ cupColor }: { cupColor: CupColor }): ReactNode {
  const { t } = useLingui()
  const models = useSnapshot()
    .products.filter((product) => !product.withdrawn && isOutOfStock(product, cupColor))
    .map(({ model }) => model)
    .join(', ')
  return models && <Notice tone="waiting">{t`Out of stock in this colour, and left out of the plan: ${models}`}</Notice>
}
