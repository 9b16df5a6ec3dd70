import { Trans } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { useSnapshot } from '#shop/snapshot.ts'
import { css } from '#styled/css'
import { Dormant } from '#ui/dormant.tsx'
import { Heading } from '#ui/heading.tsx'
import { stack } from '#ui/layout.ts'
import { Notice } from '#ui/notice.tsx'
import { Section } from '#ui/section.tsx'
import { ProductCard } from './product-card.tsx'
import { Promotion } from './promotion.tsx'

const grid = css({
  display: 'grid',
  gridTemplateColumns: { base: 'minmax(0, 1fr)', sm: 'repeat(2, minmax(0, 1fr))', md: 'repeat(3, minmax(0, 1fr))' },
  gap: { base: '4', lg: '6' },
})

/** The catalog ships with the app, so there is nothing to wait for. */
export function ProductGrid(): ReactNode {
  const products = useSnapshot().products.filter((product) => !product.withdrawn)
  return (
    <Section className={stack({ gap: 10 })}>
      <Dormant>
        <Promotion withButton />
      </Dormant>
      <div id="products" className={stack({ gap: 6 })}>
        <Heading title={<Trans>Choose your cup</Trans>}>
          <Trans>
            Sold by the box and printed in one ink. Prices exclude VAT and shipping, which the pro-forma adds.
          </Trans>
        </Heading>
        {products.length === 0 && <Notice tone="danger" title={<Trans>Error loading products</Trans>} />}
        <div className={grid}>
          {products.map((product) => (
            <Dormant key={product.id}>
              <ProductCard product={product} />
            </Dormant>
          ))}
        </div>
      </div>
    </Section>
  )
}
