import type { Box } from '../cup-shape.ts'

export function createPen(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas')
  canvas.width = Math.max(1, Math.round(width))
  canvas.height = Math.max(1, Math.round(height))
  const pen = canvas.getContext('2d', { willReadFrequently: true })
  if (!pen) throw new Error('The browser has no memory left for a canvas')
  pen.imageSmoothingQuality = 'high'
  return pen
}

export function readPixels(pen: CanvasRenderingContext2D): ImageData {
  return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height)
}

function loadImage(url: string): Promise<HTMLImageElement> {
  const image = new Image()
  return new Promise((resolve, reject) => {
    image.onload = () => resolve(image)
    image.onerror = () => reject(new Error('The browser cannot decode this image'))
    image.src = url
  })
}

/** As an image, an SVG runs no script and fetches nothing. */
export function loadSvg(markup: string): Promise<HTMLImageElement> {
  return loadImage(`data:image/svg+xml,${encodeURIComponent(markup)}`)
}

/** Draws an image no longer than `most` pixels. An image element applies EXIF rotation, in every browser. */
export async function drawBitmap(
  file: Blob,
  most: number,
): Promise<{ pen: CanvasRenderingContext2D; originalWidth: number }> {
  const url = URL.createObjectURL(file)
  const image = await loadImage(url).finally(() => URL.revokeObjectURL(url))
  const zoom = Math.min(1, most / Math.max(image.width, image.height))
  const pen = createPen(image.width * zoom, image.height * zoom)
  pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height)
  return { pen, originalWidth: image.width }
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
    image = await loadSvg(new XMLSerializer().serializeToString(sized))
  }
  pen.drawImage(image, box.x, box.y, box.width, box.height)
}
