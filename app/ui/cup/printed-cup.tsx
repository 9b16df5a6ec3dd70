import type { ReactElement } from 'react'
import type { CartLine } from '#domain/cart-line.ts'
import type { Product } from '#domain/catalog.ts'
import { Cup } from './cup.tsx'

interface PrintedCupProps {
  product: Product
  line: Pick<CartLine, 'cupColor' | 'inkColor' | 'holder' | 'artwork'>
  loadFile: (sha256: string) => Promise<Blob | undefined>
  className?: string | undefined
}

export function PrintedCup({ product, line, className }: PrintedCupProps): ReactElement {
  const { cupColor, inkColor, holder } = line
  return <Cup {...{ product, cupColor, inkColor, holder, className }} />
}
