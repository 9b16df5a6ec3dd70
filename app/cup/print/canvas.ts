import type { Box } from '../cup-shape.ts'
import { loadImage } from '../outlines/sources/load-image.ts'

export function createPen(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas')
  canvas.width = Math.max(1, Math.round(width))
  canvas.height = Math.max(1, Math.round(height))
  const pen = canvas.getContext('2d', { willReadFrequently: true })
  if (!pen) throw new Error('The browser has no memory left for a canvas')
  pen.imageSmoothingQuality = 'high'
  return pen
}

export function toPng(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((png) => (png ? resolve(png) : reject(new Error('The browser cannot encode this picture'))))
  })
}

/** What a cup stands on in a saved picture, whatever the theme. */
export const BACKDROP = '#e4dcc9'

/** Paints one of our own drawings or canvases into a box. */
export async function paintLayer(pen: CanvasRenderingContext2D, layer: Element, box: Box): Promise<void> {
  let image: CanvasImageSource
  if (layer instanceof HTMLCanvasElement) image = layer
  else {
    // Firefox draws only an SVG that states its size.
    const sized = layer.cloneNode(true) as Element
    sized.setAttribute('width', String(box.width))
    sized.setAttribute('height', String(box.height))
    image = await loadImage(new Blob([new XMLSerializer().serializeToString(sized)], { type: 'image/svg+xml' }))
  }
  pen.drawImage(image, box.x, box.y, box.width, box.height)
}
