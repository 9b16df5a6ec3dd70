import type { Content, DesignElement, ImageContent, Tone } from '#domain/design/design.ts'
import { encodeOutlines, OUTLINES_TYPE } from '#domain/design/outlines.ts'
import { type Finding, faultCodeOf, OutlinesFault } from '../outlines/fault.ts'
import { traceLettering } from '../outlines/lettering.ts'
import { openPicture, type Picture } from '../outlines/picture.ts'
import type { Inked } from '../outlines/pixels/ink-picture.ts'
import type { DesignFiles, LoadFile } from './design-files.ts'
import { recent } from './recent.ts'

export interface Traced extends Inked {
  pages: number
  findings: Finding[]
  /** The file travels with the order, but cannot be placed. */
  isAttached?: boolean
}

const PLAIN: Traced = { colours: [], isPhoto: false, pixelsWide: Infinity, pages: 1, findings: [] }

/** Each takes about 10 MB. */
const recentPictures = recent<Picture | undefined>(2)
const recentTraces = recent<Traced>(60)

/** Undefined for a file that can only be attached. */
export function openToPlace(file: Blob, page: number): Promise<Picture | undefined> {
  return openPicture(file, page).catch((error) =>
    faultCodeOf(error) === 'attach_only' ? undefined : Promise.reject(error),
  )
}

/** Opens a page once for all the ways in which it is inked. */
export function pictureOf(
  { file, page }: Pick<ImageContent, 'file' | 'page'>,
  open: () => Promise<Picture | undefined>,
): Promise<Picture | undefined> {
  return recentPictures(`${file.sha256} ${page}`, open)
}

function dependsOnTone(content: Content): boolean {
  return content.kind === 'qr' || (content.kind === 'image' && content.inking.by !== 'first-release')
}

/** Equal for contents that trace alike. */
export const traceKeyOf = (content: Content, tone: Tone): string =>
  JSON.stringify([content, dependsOnTone(content) && tone])

/** Rejects with an `OutlinesFault`. */
export function traceContent(content: Content, tone: Tone, load: LoadFile): Promise<Traced> {
  return recentTraces(traceKeyOf(content, tone), async () => {
    if (content.kind !== 'image') return { ...PLAIN, ...(await traceLettering(content, tone)) }
    const picture = await pictureOf(content, async () => {
      const original = await load(content.file.sha256)
      if (!original) throw new OutlinesFault('unavailable')
      return openToPlace(original, content.page)
    })
    if (!picture) return { ...PLAIN, isAttached: true }
    const { ink, pages, findings } = picture
    return { ...(await ink(content.inking, tone)), pages, findings }
  })
}

export type Tracing = Pick<DesignElement, 'outlines' | 'tone'>

/** Traces an element and keeps its outlines. Rejects as `blank` where nothing of it prints. */
export async function tracingOf(element: DesignElement, tone: Tone, files: DesignFiles): Promise<Tracing> {
  const { outlines, isAttached } = await traceContent(element.content, tone, files.load)
  if (isAttached) return {}
  // Colours that were chosen for one tone can leave nothing in the other.
  if (!outlines && element.outlines) return { outlines: element.outlines, tone }
  if (!outlines) throw new OutlinesFault('blank')
  const { sha256, size } = await files.save(new Blob([encodeOutlines(outlines)]), 'outlines.json', OUTLINES_TYPE)
  return { outlines: { sha256, size }, ...(dependsOnTone(element.content) && { tone }) }
}
