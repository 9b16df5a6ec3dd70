import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import { Still } from '#cup/still.tsx'
import { isCup, PRODUCTS } from '#domain/catalog/catalog.ts'
import { css } from '#styled/css'

// Sizes are shares of its own width, so the five stand before the rising sun at every screen size.
const sunrise = css({
  position: 'relative',
  display: 'flex',
  justifyContent: 'center',
  alignItems: 'end',
  height: '57cqw',
  _before: {
    content: '""',
    position: 'absolute',
    inset: '0 -2cqw 11.5cqw 26cqw',
    background: 'radial-gradient(circle at 50% 38cqw, {colors.sun} calc(38cqw - 1px), #0000 38cqw)',
  },
  _after: {
    content: '""',
    position: 'absolute',
    inset: 'auto -50vw 0',
    height: '11.5cqw',
    background: 'linear-gradient(#0005, #0000)',
    pointerEvents: 'none',
    maskImage: { lg: 'linear-gradient(90deg, #0000 calc(50vw - 2cqw), #000 calc(50vw + 20cqw))' },
  },
})
const stand = css({
  position: 'relative',
  zIndex: 1,
  display: 'grid',
  justifyItems: 'center',
  fontSize: 'max(0.875rem, 3cqw)',
  lineHeight: '4cqw',
  fontWeight: 720,
})

export function LineUp(): ReactNode {
  const { t } = useLingui()
  return (
    <div
      role="img"
      aria-label={t`The five cup sizes, side by side and to scale`}
      className={css({ containerType: 'inline-size' })}
    >
      <div className={sunrise}>
        {PRODUCTS.filter(isCup).map((product) => (
          <div key={product.id} className={stand}>
            <Still product={product} small="onPhones" className={css({ height: '41cqw', marginInline: '-2.4cqw' })} />
            {`${product.cup.volumeMl / 10} cl`}
          </div>
        ))}
      </div>
    </div>
  )
}
