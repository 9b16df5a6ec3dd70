import type { ReactElement } from 'react'
import { round, shapeOf } from '#cup/cup-shape.ts'
import { inkHexOf } from '#cup/cup-tints.ts'
import type { CupProduct } from '#domain/catalog/catalog.ts'
import { EMBLEMS } from '#domain/design/sample-emblems.ts'

const BY_MODEL = [EMBLEMS.grapes, EMBLEMS.mirrorBall, EMBLEMS.sail, EMBLEMS.sunrise, EMBLEMS.crest]

/** The emblem that a model wears in the shop's stills. */
export function SamplePrint({
  product,
  inkColor,
}: {
  product: CupProduct
  inkColor: string | undefined
}): ReactElement {
  const { height, radius } = shapeOf(product.cup.dimensions)
  return (
    <path
      d={BY_MODEL[(product.id - 1) % BY_MODEL.length]}
      transform={`translate(0 ${round(height * 0.58)})scale(${round(radius(0.58) * 1.5) / 100})`}
      fill={inkHexOf(inkColor)}
      fillRule="evenodd"
    />
  )
}
