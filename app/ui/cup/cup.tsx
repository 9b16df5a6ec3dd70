import type { ReactElement, ReactNode } from 'react'
import { PRODUCTS, type Product } from '#domain/catalog.ts'
import { findInk } from '#domain/inks.ts'
import { CupBody } from './cup-body.tsx'
import { CupHolder } from './cup-holder.tsx'
import { round, shapeOf, TILT } from './cup-shape.ts'
import { tintOf } from './cup-tints.ts'
import { SamplePrint } from './sample-print.tsx'

/** Room around the cup for its rim, shadow and holder, in millimetres. */
const MARGIN = { top: 11, side: 11, bottom: 13 }
const TALLEST_MM = Math.max(...PRODUCTS.map(({ cup }) => cup?.dimensions.heightMm ?? 0))
const DEFAULT_INK = '#0d4a35'

interface CupProps {
  product: Pick<Product, 'cup'>
  cupColor?: string | undefined
  inkColor?: string | undefined
  holder?: string | undefined
  /** Without a label the drawing is decorative. */
  label?: string | undefined
  className?: string | undefined
  /** Drawings of equal height then show their models to scale. */
  toScale?: boolean | undefined
  /** Printed instead of the emblem, in millimetres from the centre of the cup's mouth. */
  children?: ReactNode
}

/** Give it a height, and its width follows. A product that is no cup is drawn as the holder kit. */
export function Cup(props: CupProps): ReactElement {
  const { product, cupColor, inkColor = '', holder = '', label, className, toScale, children } = props
  const shape = product.cup && shapeOf(product.cup.dimensions)
  const height = shape?.height ?? 108
  const radius = shape?.radius(0) ?? 42
  const room = toScale ? Math.max(TALLEST_MM, height) : height
  const halfWidth = radius + MARGIN.side
  return (
    <svg
      viewBox={[-halfWidth, height - room - MARGIN.top, 2 * halfWidth, room + MARGIN.top + MARGIN.bottom].join(' ')}
      className={className}
      role={label && 'img'}
      aria-label={label}
      aria-hidden={label ? undefined : true}
    >
      {shape ? (
        <>
          <CupBody shape={shape} tint={tintOf(cupColor)}>
            {children ?? <SamplePrint shape={shape} ink={findInk(inkColor)?.hex ?? DEFAULT_INK} />}
          </CupBody>
          <CupHolder kind={holder} transform={`translate(${round(radius * 0.86)} ${round(radius * TILT * 0.5)})`} />
        </>
      ) : (
        <>
          <CupHolder kind="clip" transform="translate(-37 5)scale(1.7)" />
          <CupHolder kind="clipwithcord" transform="translate(-8 3)scale(1.3)" />
          <CupHolder kind="clipwithlanyard" transform="translate(28 3)scale(1.3)" />
        </>
      )}
    </svg>
  )
}
