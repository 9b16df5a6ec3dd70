import { useLingui } from '@lingui/react/macro'
import type { ReactNode } from 'react'
import type { LoadFile } from '#cup/print/design-files.ts'
import { PrintedCup } from '#cup/printed-cup.tsx'
import { findProduct } from '#domain/catalog/catalog.ts'
import type { OrderLine } from '#domain/order/records.ts'
import { useSnapshot } from '#shop/snapshot.ts'
import { css, cx } from '#styled/css'
import { row } from '#ui/layout.ts'
import { Fact } from '../parts/facts.tsx'

const stage = css({ padding: '4', background: 'stage', borderRadius: 'md' })

/** The design as the buyer placed it, large enough to judge. */
export function PlacedDesign({ line, loadFile }: { line: OrderLine; loadFile: LoadFile }): ReactNode {
  const { t } = useLingui()
  const product = findProduct(useSnapshot().products, line.productId)
  const placement = line.artwork?.placement
  if (!product || !placement) return null
  return (
    <div className={cx(row({ gap: 4 }), css({ fontSize: 'sm' }))}>
      <div className={stage}>
        <PrintedCup
          product={product}
          line={line}
          loadFile={loadFile}
          className={css({ height: '56', maxWidth: 'full' })}
        />
      </div>
      <dl className={css({ display: 'grid', gap: '2' })}>
        <Fact label={t`Printed on`}>{placement.sides === 'both' ? t`Both sides` : t`One side`}</Fact>
        <Fact label={t`Size`}>{Math.round(placement.scale * 100)}%</Fact>
        <Fact label={t`Rotation`}>{placement.rotation !== 0 && `${Math.round(placement.rotation)}°`}</Fact>
        <Fact label={t`Light and dark`}>{placement.invert && t`Inverted`}</Fact>
      </dl>
    </div>
  )
}
