import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { Still } from '#cup/still.tsx'
import { isCup, type Product, slugOfProduct } from '#domain/catalog/catalog.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { css } from '#styled/css'
import { RouteLink } from '#ui/navigation/route-link.tsx'

const sizes = css({ display: 'grid', gridAutoFlow: 'column', gridAutoColumns: 'minmax(0, 1fr)', gap: '1.5' })
const size = css({
  display: 'grid',
  justifyContent: 'center',
  justifyItems: 'center',
  paddingBlock: '1',
  border: '1.5px solid {colors.line}',
  borderRadius: 'md',
  fontSize: 'xs',
  fontWeight: 680,
  _hover: { borderColor: 'brand' },
  _currentPage: { background: 'brand.soft', borderColor: 'brand' },
})

export function OtherSizes({ current }: { current: Product }): ReactNode {
  const { t } = useLingui()
  const cups = useSnapshot()
    .products.filter(isCup)
    .filter(({ withdrawn }) => !withdrawn)
  return (
    <nav aria-label={t`Cup sizes`} className={sizes}>
      {cups.map((product) => (
        <RouteLink
          key={product.id}
          to="product"
          param={slugOfProduct(product)}
          aria-current={product.id === current.id ? 'page' : undefined}
          className={size}
        >
          <Still
            product={product}
            small="always"
            loading="lazy"
            className={css({ height: { base: '16', lg: '20' } })}
          />
          {`${product.cup.volumeMl / 10} cl`}
        </RouteLink>
      ))}
    </nav>
  )
}
