import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { findProduct } from '#domain/catalog/catalog.ts'
import { DeadEnd } from '#features/catalog/dead-end.tsx'
import { ProductDetail } from '#features/catalog/product-detail.tsx'
import { PRODUCT_STORIES } from '#features/catalog/product-texts.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { PageMeta } from '#ui/navigation/page-meta.tsx'
import { usePlace } from '#ui/navigation/use-place.ts'

export default function ProductPage(): ReactNode {
  const { t } = useLingui()
  const product = findProduct(useSnapshot().products, usePlace().param ?? '')
  if (!product)
    return (
      <DeadEnd
        title={t`Product not found`}
        text={t`We make no product of that name. Have a look at the ones we do make.`}
      />
    )
  const story = PRODUCT_STORIES[product.name]
  const headline = story ? t(story.headline) : product.name
  const description = story ? t(story.description) : product.description
  const keywords = t`reusable cups, festival cups, event cups, custom printed cups, cup holders`
  return (
    <>
      <PageMeta title={headline} description={description} keywords={`${product.name}, ${keywords}`} />
      <ProductDetail product={product} headline={headline} description={description} />
    </>
  )
}
