import { useLingui } from '@lingui/react/macro'
import { type PointerEvent, type ReactNode, useEffect, useRef } from 'react'
import type { Placement } from '#domain/design/artwork.ts'
import type { Side } from '#domain/design/placement.ts'
import { css } from '#styled/css'
import { followFingers, type Point } from './gesture.ts'

const PIXELS_PER_MM = 7

const surface = css({
  width: 'full',
  maxWidth: '56',
  marginInline: 'auto',
  border: '1.5px dashed {colors.text}',
  cursor: 'move',
  touchAction: 'none',
})

interface Props {
  side: Side
  sheet: HTMLCanvasElement
  cupHex: string
  placement: Placement
  onPlace(placement: Placement): void
}

/** One side of the cup laid flat, for fingers and the mouse. The sliders do the same for the keyboard. */
export function PrintArea({ side, sheet, cupHex, placement, onPlace }: Props): ReactNode {
  const { t } = useLingui()
  const canvas = useRef<HTMLCanvasElement>(null)
  const fingers = useRef(new Map<number, Point>())
  const start = useRef({ placement, points: [] as Point[] })
  const [width, height] = [Math.round(side.widthMm * PIXELS_PER_MM), Math.round(side.heightMm * PIXELS_PER_MM)]

  useEffect(() => {
    const pen = canvas.current?.getContext('2d')
    if (!pen) return
    pen.fillStyle = cupHex
    pen.fillRect(0, 0, width, height)
    pen.drawImage(sheet, 0, 0, width, height)
  }, [sheet, cupHex, width, height])

  /** A gesture starts afresh whenever a finger lands or lifts. */
  function regrip({ type, pointerId, clientX: x, clientY: y, currentTarget }: PointerEvent): void {
    if (type === 'pointerdown') {
      currentTarget.setPointerCapture(pointerId)
      fingers.current.set(pointerId, { x, y })
    } else fingers.current.delete(pointerId)
    start.current = { placement, points: [...fingers.current.values()] }
  }

  function move({ pointerId, clientX: x, clientY: y, currentTarget }: PointerEvent): void {
    if (!fingers.current.has(pointerId)) return
    const points = [...fingers.current.set(pointerId, { x, y }).values()]
    onPlace(followFingers(start.current.placement, start.current.points, points, currentTarget.getBoundingClientRect()))
  }

  return (
    <canvas
      ref={canvas}
      width={width}
      height={height}
      role="img"
      aria-label={t`Print area`}
      onPointerDown={regrip}
      onPointerUp={regrip}
      onPointerCancel={regrip}
      onPointerMove={move}
      className={surface}
    />
  )
}
