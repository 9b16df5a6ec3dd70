import { useLingui } from '@lingui/react/macro'
import { type ReactNode, useLayoutEffect, useRef } from 'react'
import { CENTRES } from '#domain/design/lay-out.ts'
import { areaOf } from '#domain/design/placing.ts'
import { css } from '#styled/css'
import { viewsOf } from '../sides.ts'
import type { Editor } from '../use-editor.ts'
import { isShown } from '../use-pieces.ts'
import { paintOutlines } from './paint-outlines.ts'

const PIXELS_WIDE = 1000
const FAINT = 0.3

export interface Colours {
  cupHex: string
  inkHex: string
}

/** The area in view, laid flat. What is printed there from another view is faint, and is edited in its own. */
export function PrintArea({ editor: { cup, pieces, view }, cupHex, inkHex }: { editor: Editor } & Colours): ReactNode {
  const { t } = useLingui()
  const canvas = useRef<HTMLCanvasElement>(null)
  const area = areaOf(cup, view)
  const pixelsPerMm = PIXELS_WIDE / area.widthMm
  const height = Math.round(area.heightMm * pixelsPerMm)

  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d')
    if (!pen) return
    pen.resetTransform()
    Object.assign(pen, { globalAlpha: 1, fillStyle: cupHex })
    pen.fillRect(0, 0, PIXELS_WIDE, height)
    pen.setTransform(pixelsPerMm, 0, 0, pixelsPerMm, PIXELS_WIDE / 2, height / 2)
    for (const { element, outlines, box } of pieces.filter(isShown)) {
      for (const side of viewsOf(element.placement.side)) {
        const xMm = box.xMm + (CENTRES[side] - CENTRES[view]) * areaOf(cup, 'round').widthMm
        Object.assign(pen, { globalAlpha: side === view ? 1 : FAINT, fillStyle: inkHex })
        paintOutlines(pen, outlines, element.invert, { ...box, xMm })
      }
    }
  }, [cup, pieces, view, cupHex, inkHex, height, pixelsPerMm])

  return (
    <canvas
      ref={canvas}
      width={PIXELS_WIDE}
      height={height}
      role="img"
      aria-label={t`Print area`}
      className={css({ position: 'absolute', inset: '0', width: 'full', height: 'full', borderRadius: '4px' })}
    />
  )
}
