import { type ReactNode, useEffect, useState } from 'react'
import { frameOf } from '../cup-shape.ts'
import { PAINTERS, type PainterKind, release } from './painters.ts'
import type { Painter, Scene } from './scene.ts'

/** Finer than this cannot be seen, and would slow the turning. */
const MOST_PIXELS_PER_MM = { webgl: 8, flat: 5 }

interface Props {
  scene: Scene
  /** Give the component this as its key too: a canvas keeps the first kind of context that it had. */
  kind: PainterKind
  /** There is no WebGL, or the browser took it back. */
  onUnavailable(): void
  className: string
}

export function CupCanvas({ scene, kind, onUnavailable, className }: Props): ReactNode {
  const [canvas, setCanvas] = useState<HTMLCanvasElement | null>(null)
  const [view, setView] = useState<{ paint: Painter; width: number; height: number }>()
  const frame = frameOf(scene.cup)
  const shownPerMm = view ? Math.min(view.width / frame.width, view.height / frame.height) : 0
  const pixelsPerMm = Math.min(MOST_PIXELS_PER_MM[kind], Math.max(1, shownPerMm * Math.max(2, devicePixelRatio)))

  useEffect(() => {
    if (!canvas) return
    const paint = PAINTERS[kind](canvas)
    if (!paint) return onUnavailable()
    const observer = new ResizeObserver(() =>
      setView({ paint, width: canvas.clientWidth, height: canvas.clientHeight }),
    )
    observer.observe(canvas)
    canvas.addEventListener('webglcontextlost', onUnavailable)
    return () => {
      observer.disconnect()
      canvas.removeEventListener('webglcontextlost', onUnavailable)
      if (!canvas.isConnected) release(canvas)
    }
  }, [canvas, kind, onUnavailable])

  useEffect(() => {
    const request = requestAnimationFrame(() => view?.paint(scene, pixelsPerMm))
    return () => cancelAnimationFrame(request)
  }, [view, scene, pixelsPerMm])

  return (
    <canvas
      ref={setCanvas}
      width={Math.round(frame.width * pixelsPerMm)}
      height={Math.round(frame.height * pixelsPerMm)}
      className={className}
    />
  )
}
