import type { ReactElement } from 'react'
import { Cup } from '#cup/cup.tsx'
import { isCup, PRODUCTS, type Product } from '#domain/catalog/catalog.ts'
import { BULL_PATH } from '#domain/site/bull.ts'
import { SHOWROOM } from '#features/catalog/showroom.ts'

const [GREEN, CREAM, STAGE] = ['#0d4a35', '#faf6ee', '#e4dcc9']

/** A system that cuts its own shape needs a full square, with the mark inside the central four fifths. */
export function AppIcon({ isMasked }: { isMasked?: boolean }): ReactElement {
  return (
    <svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100" role="img" aria-label="Bullcup">
      <rect x="-50" y="-50" width="100" height="100" rx={isMasked ? 0 : 22} fill={GREEN} />
      <path d={BULL_PATH} transform={`scale(${isMasked ? 0.94 : 1.24})`} fill={CREAM} fillRule="evenodd" />
    </svg>
  )
}

export function ProductImage({ product }: { product: Product }): ReactElement {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <rect width="100" height="100" fill={STAGE} />
      <svg y="7" height="88" aria-hidden="true">
        <Cup product={product} {...SHOWROOM[product.name]} />
      </svg>
    </svg>
  )
}

/** One picture serves the link previews of all five languages, so its only word is the name. */
export function SocialImage(): ReactElement {
  return (
    <svg viewBox="0 0 1200 630" aria-hidden="true">
      <rect width="1200" height="630" fill={CREAM} />
      <rect y="520" width="1200" height="110" fill={STAGE} />
      <g fill={GREEN}>
        <path d={BULL_PATH} transform="translate(140 126)scale(2.1)" fillRule="evenodd" />
        <text x="226" y="168" fontSize="136" fontWeight="800" letterSpacing="-5">
          Bullcup
        </text>
      </g>
      {PRODUCTS.filter(isCup).map((product, index) => (
        <svg key={product.id} x={index * (200 + index * 4) - 8} y="196" width="320" height="400" aria-hidden="true">
          <Cup product={product} {...SHOWROOM[product.name]} toScale />
        </svg>
      ))}
    </svg>
  )
}
