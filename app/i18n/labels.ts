import type { MessageDescriptor } from '@lingui/core'
import { msg } from '@lingui/core/macro'
import type { Product } from '#domain/catalog/catalog.ts'
import type { CupColor, Holder } from '#domain/catalog/cup-options.ts'

export const CUP_COLOR_LABELS: Record<CupColor, MessageDescriptor> = {
  Clear: msg`Clear`,
  Blue: msg`Blue`,
  Green: msg`Green`,
  Pink: msg`Pink`,
  Yellow: msg`Yellow`,
  Orange: msg`Orange`,
  Red: msg`Red`,
}

export const HOLDER_LABELS: Record<Holder, MessageDescriptor> = {
  none: msg`None`,
  clip: msg`Clip`,
  clipwithcord: msg`Clip with Cord`,
  clipwithlanyard: msg`Clip with Lanyard`,
}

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
