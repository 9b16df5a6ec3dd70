import { type ReactNode, useEffect, useState } from 'react'
import { frameOf } from '#ui/cup/cup-shape.ts'
import { createFlatPainter } from './flat-painter.ts'
import type { Painter, Scene } from './scene.ts'
import { createWebglPainter } from './webgl-painter.ts'

/** Pixels from top to bottom: sharp enough to save as a picture, and few enough to turn smoothly. */
const HEIGHT = { webgl: 1100, flat: 800 }

interface Props {
  scene: Scene
  /** Give the component this as its key too: a canvas keeps the first kind of context that it had. */
  kind: 'webgl' | 'flat'
  /** There is no WebGL, or the browser took it back. */
  onUnavailable(): void
  className: string
}

export function CupCanvas({ scene, kind, onUnavailable, className }: Props): ReactNode {
  const [canvas, setCanvas] = useState<HTMLCanvasElement | null>(null)
  const [painter, setPainter] = useState<{ paint: Painter }>()
  const frame = frameOf(scene.cup)
  const pixelsPerMm = HEIGHT[kind] / frame.height

  useEffect(() => {
    if (!canvas) return
    const paint = kind === 'webgl' ? createWebglPainter(canvas) : createFlatPainter(canvas)
    if (!paint) return onUnavailable()
    setPainter({ paint })
    canvas.addEventListener('webglcontextlost', onUnavailable)
    return () => {
      canvas.removeEventListener('webglcontextlost', onUnavailable)
      // Browsers allow only a few contexts, and are slow to collect them.
      if (!canvas.isConnected) canvas.getContext('webgl')?.getExtension('WEBGL_lose_context')?.loseContext()
    }
  }, [canvas, kind, onUnavailable])

  useEffect(() => {
    const request = requestAnimationFrame(() => painter?.paint(scene, pixelsPerMm))
    return () => cancelAnimationFrame(request)
  }, [painter, scene, pixelsPerMm])

  return (
    <canvas ref={setCanvas} width={Math.round(frame.width * pixelsPerMm)} height={HEIGHT[kind]} className={className} />
  )
}
