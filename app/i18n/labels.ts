import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import type { Product } from '#domain/catalog/catalog.ts'

export { CUP_COLOR_LABELS, HOLDER_LABELS } from '#domain/words/labels.ts'

const PRODUCT_TITLES: Record<string, MessageDescriptor> = {
  Bullcup30: msg`BC30`,
  Bullcup35: msg`BC35 Mix Cup`,
  Bullcup45: msg`BC45 Combo Cup`,
  Bullcup55: msg`BC55 Pint Cup`,
  Bullcup90: msg`BC90 Maxi Cup`,
  Holder: msg`Holder`,
}

export function productTitle(product: Pick<Product, 'name'> | undefined): MessageDescriptor {
  return PRODUCT_TITLES[product?.name ?? ''] ?? msg`Unknown Product`
}
