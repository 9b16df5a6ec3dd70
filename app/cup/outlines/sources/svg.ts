import type { Drawing } from './drawing.ts'
import { loadImage } from './load-image.ts'
import { findingsInSvg, readMarkup, withFrame } from './svg-markup.ts'

export async function openSvg(bytes: Uint8Array): Promise<Drawing> {
  const { markup, aspect } = withFrame(readMarkup(bytes))
  const image = await loadImage(new Blob([markup], { type: 'image/svg+xml' }))
  return {
    aspect,
    pages: 1,
    findings: findingsInSvg(markup),
    draw: async (pen, ...box) => pen.drawImage(image, ...box),
  }
}
