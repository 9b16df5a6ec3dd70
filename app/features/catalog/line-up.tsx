import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { Cup } from '#cup/cup.tsx'
import { type CupProduct, isCup } from '#domain/catalog/catalog.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { css } from '#styled/css'
import { SHOWROOM } from './showroom.ts'

// Sizes are shares of its own width, so the five stand on the setting sun at every screen size.
const sunset = css({
  position: 'relative',
  display: 'flex',
  justifyContent: 'center',
  alignItems: 'end',
  height: '57cqw',
  _before: {
    content: '""',
    position: 'absolute',
    insetInline: '0',
    top: '0',
    height: '50cqw',
    background: 'sun',
    borderRadius: '50cqw 50cqw 2cqw 2cqw',
  },
})
const stand = css({
  position: 'relative',
  display: 'grid',
  justifyItems: 'center',
  fontSize: 'max(0.8125rem, 2.6cqw)',
  lineHeight: '7cqw',
  fontWeight: 640,
  color: 'brand.mutedOnDeep',
})

/** Tallest in the middle, where the sun is highest. */
function pyramid(smallestFirst: CupProduct[]): CupProduct[] {
  const side = (parity: number): CupProduct[] => smallestFirst.filter((_, index) => index % 2 === parity)
  return [...side(0), ...side(1).reverse()]
}

export function LineUp(): ReactNode {
  const { t } = useLingui()
  const cups = useSnapshot().products.filter(isCup)
  return (
    <div
      role="img"
      aria-label={t`The five cup sizes, side by side and to scale`}
      className={css({ containerType: 'inline-size' })}
    >
      <div className={sunset}>
        {pyramid(cups).map((product) => (
          <div key={product.id} className={stand}>
            <Cup
              product={product}
              {...SHOWROOM[product.name]}
              toScale
              className={css({ height: '36cqw', marginInline: '-2.7cqw' })}
            />
            {`${product.cup.volumeMl / 10} cl`}
          </div>
        ))}
      </div>
    </div>
  )
}
