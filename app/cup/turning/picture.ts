import { frameOf } from '../cup-shape.ts'
import { BACKDROP, createPen, paintLayer, toPng } from '../print/canvas.ts'
import { PAINTERS, type PainterKind, release } from './painters.ts'
import type { Scene } from './scene.ts'

const SIZE = 1280
const CUP_HEIGHT = 1100

/** The preview's layers, one over another, as a square PNG. Its canvas is painted again, larger than on a screen. */
export async function pictureOf(layers: Element[], scene: Scene, kind: PainterKind): Promise<Blob> {
  const frame = frameOf(scene.cup)
  const pen = createPen(SIZE, SIZE)
  const light = pen.createRadialGradient(SIZE / 2, SIZE * 0.4, 0, SIZE / 2, SIZE * 0.4, SIZE * 0.7)
  light.addColorStop(0, '#f1eadb')
  light.addColorStop(1, BACKDROP)
  pen.fillStyle = light
  pen.fillRect(0, 0, SIZE, SIZE)
  const width = (CUP_HEIGHT * frame.width) / frame.height
  const box = { x: (SIZE - width) / 2, y: (SIZE - CUP_HEIGHT) / 2, width, height: CUP_HEIGHT }
  const large = Object.assign(document.createElement('canvas'), { width, height: CUP_HEIGHT })
  PAINTERS[kind](large)?.(scene, CUP_HEIGHT / frame.height)
  for (const layer of layers) await paintLayer(pen, layer instanceof HTMLCanvasElement ? large : layer, box)
  release(large)
  return toPng(pen.canvas)
}
