import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import type { Product } from '#domain/catalog/catalog.ts'
import { Cup } from '../cup.tsx'

/** The drawing of an unprinted cup, to be painted into a picture. */
export function blankCup(product: Product, cupColor: string | undefined, holder?: string): Element {
  const host = document.createElement('div')
  const root = createRoot(host)
  flushSync(() => root.render(<Cup {...{ product, cupColor, holder }} />))
  const drawing = host.firstElementChild?.cloneNode(true) as Element
  root.unmount()
  return drawing
}
