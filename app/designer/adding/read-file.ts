import { failAs, OutlinesFault } from '#cup/outlines/fault.ts'
import { identify } from '#cup/outlines/picture.ts'
import { loadImage } from '#cup/outlines/sources/load-image.ts'
import { createPen, toPng } from '#cup/print/canvas.ts'
import type { DesignFiles } from '#cup/print/design-files.ts'
import { openToPlace, pictureOf, traceContent } from '#cup/print/trace-element.ts'
import { decodeText, encodingOf } from '#domain/decode-text.ts'
import type { ImageContent, Tone } from '#domain/design/design.ts'
import { imageOf } from '../design-to-edit.ts'

const CONVERTED_PIXELS = 2560

/** Only Safari decodes HEIC, so the copy that travels is a PNG, which the owner can open anywhere. */
async function pngOf(file: File): Promise<File> {
  const image = await loadImage(file).catch(failAs('not_in_this_browser'))
  const zoom = Math.min(1, CONVERTED_PIXELS / Math.max(image.width, image.height))
  const pen = createPen(image.width * zoom, image.height * zoom)
  pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height)
  return new File([await toPng(pen.canvas)], `${file.name}.png`)
}

/** A letter that cannot be decoded would be printed as a question mark. */
function assertDecodable(bytes: Uint8Array): void {
  try {
    decodeText(bytes)
  } catch (cause) {
    throw new OutlinesFault(encodingOf(bytes) === 'UTF-8' ? 'not_utf8' : 'not_utf16', { cause })
  }
}

/** Judges a file by its bytes, whatever its name, and keeps it if it can be used. Rejects with an `OutlinesFault`. */
export async function readFile(file: File, tone: Tone, files: DesignFiles): Promise<ImageContent> {
  const { type } = await identify(file)
  if (type === 'image/heic') return readFile(await pngOf(file), tone, files)
  if (type === 'image/svg+xml') assertDecodable(new Uint8Array(await file.arrayBuffer()))
  const picture = await openToPlace(file, 1)
  const content = imageOf(await files.save(file, file.name, type))
  await pictureOf(content, async () => picture)
  const { outlines, isAttached, pages, findings } = await traceContent(content, tone, files.load)
  // Another page may do, and a finding explains a blank better than a refusal would.
  if (!outlines && !isAttached && pages === 1 && findings.length === 0) throw new OutlinesFault('blank')
  return content
}
